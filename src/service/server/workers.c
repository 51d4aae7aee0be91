// The queue keeps a clock that runs on work and not on time: each job that starts moves it on by
// the job's cost, divided among all the jobs that wait. A job's rank is that clock at its arrival
// plus its own cost, and the lowest rank goes first. So a cheap job passes costly ones, and a
// costly job is not passed for ever, since later jobs arrive at a later clock.
#include "service/server/workers.h"

#include <poll.h>
#include <stdlib.h>

// A client that has closed its connection looks like one that has only finished sending and still
// reads. So its job stays in the queue, but counts as this many times as costly.
enum { HUNG_UP_PENALTY = 64 };

#define ABANDONED UINT64_MAX

static uint64_t rank_of(const Job *job) {
    struct pollfd client = {job->socket, POLLRDHUP, 0};
    poll(&client, 1, 0);
    if (client.revents & (POLLERR | POLLHUP))
        return ABANDONED;
    bool has_hung_up = client.revents != 0;
    return job->arrived_at + job->cost * (has_hung_up ? HUNG_UP_PENALTY : 1);
}

typedef struct {
    Job *job;
    uint64_t rank;
} Ranked;

// Of jobs with equal ranks, the oldest is first and the newest is last. The queue is not empty.
static void find_first_and_last(const Workers *workers, Ranked *first, Ranked *last) {
    *first = (Ranked){OWNER_OF(workers->queue.next, Job, link), ABANDONED};
    *last = (Ranked){first->job, 0};

    for (Link *link = workers->queue.next; link != &workers->queue; link = link->next) {
        Job *job = OWNER_OF(link, Job, link);
        Ranked ranked = {job, rank_of(job)};
        if (ranked.rank < first->rank)
            *first = ranked;
        if (ranked.rank >= last->rank)
            *last = ranked;
    }
}

static void remove_job(Workers *workers, Job *job) {
    list_remove(&job->link);
    if (!job->is_displaced)
        workers->waiting--;
}

// Displaced and abandoned jobs go first: they need no work, and they hold memory.
static Job *choose(const Workers *workers, Turn *turn) {
    *turn = TURN_DISPLACED;
    if (!list_is_empty(&workers->displaced))
        return OWNER_OF(workers->displaced.next, Job, link);

    if (workers->waiting == 0)
        return NULL;

    Ranked first;
    Ranked last;
    find_first_and_last(workers, &first, &last);
    if (last.rank == ABANDONED) {
        *turn = TURN_ABANDONED;
        return last.job;
    }

    *turn = TURN_TO_WORK;
    return first.job;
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

    if (!workers->threads)
        return false;

    for (; workers->thread_count < count; workers->thread_count++)
        if (!thread_start(&workers->threads[workers->thread_count], run_worker, workers))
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
