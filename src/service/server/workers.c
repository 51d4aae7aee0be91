#include "service/server/workers.h"

#include <poll.h>
#include <stdlib.h>

// A client that has closed looks just like one that has only finished sending, and still reads. It
// is answered, but after those who are surely there, unless it costs this many times less.
enum { HUNG_UP_PENALTY = 64 };

#define ABANDONED UINT64_MAX

// When it would end if all that wait shared the workers equally. The lower, the sooner.
static uint64_t rank_of(const Job *job) {
    struct pollfd client = {job->socket, POLLRDHUP, 0};
    poll(&client, 1, 0);
    if (client.revents & (POLLERR | POLLHUP))
        return ABANDONED;
    return job->arrived_at + job->cost * (client.revents ? HUNG_UP_PENALTY : 1);
}

typedef struct {
    Job *job;
    uint64_t rank;
} Ranked;

// Of equals, the first is the oldest and the last the newest. The queue is not empty.
static void find_first_and_last(const Workers *workers, Ranked *first, Ranked *last) {
    *first = (Ranked){OWNER_OF(workers->queue.next, Job, link), ABANDONED};
    *last = (Ranked){first->job, 0};
    for (Link *link = workers->queue.next; link != &workers->queue; link = link->next) {
        Job *job = OWNER_OF(link, Job, link);
        Ranked ranked = {job, rank_of(job)};
        *first = ranked.rank < first->rank ? ranked : *first;
        *last = ranked.rank >= last->rank ? ranked : *last;
    }
}

static void remove_job(Workers *workers, Job *job) {
    list_remove(&job->link);
    workers->waiting -= !job->is_displaced;
}

// Those that need no work go first, since they hold memory.
static Job *choose(const Workers *workers, Turn *turn) {
    *turn = TURN_DISPLACED;
    if (!list_is_empty(&workers->displaced))
        return OWNER_OF(workers->displaced.next, Job, link);
    if (workers->waiting == 0)
        return NULL;
    Ranked first;
    Ranked last;
    find_first_and_last(workers, &first, &last);
    *turn = last.rank == ABANDONED ? TURN_ABANDONED : TURN_TO_WORK;
    return last.rank == ABANDONED ? last.job : first.job;
}

// NULL once the workers are stopping and the queue is empty.
static Job *take_job(Workers *workers, Turn *turn) {
    pthread_mutex_lock(&workers->lock);
    Job *job;
    while (!(job = choose(workers, turn)) && !workers->stopping)
        pthread_cond_wait(&workers->has_work, &workers->lock);
    if (job && *turn == TURN_TO_WORK)
        workers->work_per_client += job->cost / workers->waiting;
    if (job)
        remove_job(workers, job);
    pthread_mutex_unlock(&workers->lock);
    return job;
}

static void *run_worker(void *workers) {
    Turn turn;
    for (Job *job; (job = take_job(workers, &turn)) != NULL;)
        job->take_turn(job, turn);
    return NULL;
}

bool workers_start(Workers *workers, size_t count, size_t max_waiting) {
    *workers = (Workers){.max_waiting = max_waiting, .threads = calloc(count, sizeof(pthread_t))};
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->has_work, NULL);
    list_init(&workers->queue);
    list_init(&workers->displaced);
    for (; workers->thread_count < count; workers->thread_count++)
        if (!workers->threads ||
            !thread_start(&workers->threads[workers->thread_count], run_worker, workers))
            return false;
    return true;
}

static bool displace_for(Workers *workers, const Job *newcomer) {
    Ranked first;
    Ranked last;
    find_first_and_last(workers, &first, &last);
    if (last.rank <= rank_of(newcomer))
        return false;
    remove_job(workers, last.job);
    last.job->is_displaced = true;
    list_append(&workers->displaced, &last.job->link);
    return true;
}

bool workers_submit(Workers *workers, Job *job) {
    pthread_mutex_lock(&workers->lock);
    job->arrived_at = workers->work_per_client;
    bool has_room = workers->waiting < workers->max_waiting || displace_for(workers, job);
    if (has_room) {
        list_append(&workers->queue, &job->link);
        workers->waiting++;
    }
    pthread_mutex_unlock(&workers->lock);
    pthread_cond_signal(&workers->has_work);
    return has_room;
}

bool workers_withdraw(Workers *workers, Job *job) {
    pthread_mutex_lock(&workers->lock);
    bool is_waiting = !list_is_empty(&job->link);
    if (is_waiting)
        remove_job(workers, job);
    pthread_mutex_unlock(&workers->lock);
    return is_waiting;
}

void workers_stop(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->has_work);
    pthread_mutex_unlock(&workers->lock);
    for (size_t i = 0; i < workers->thread_count; i++)
        pthread_join(workers->threads[i], NULL);
    free(workers->threads);
}
