#include "server/workers.h"

#include <poll.h>
#include <stdlib.h>

// A client that has closed looks just like one that has only finished sending, and still reads. It
// is answered, but after those who are surely there, unless it costs this many times less.
enum { HUNG_UP_PENALTY = 64 };

#define ABANDONED UINT64_MAX

// When it would end if all that wait shared the workers equally. The lower, the sooner.
static uint64_t rank_of(const Ticket *ticket) {
    struct pollfd client = {ticket->socket, POLLRDHUP, 0};
    poll(&client, 1, 0);
    if (client.revents & (POLLERR | POLLHUP))
        return ABANDONED;
    return ticket->arrived_at + ticket->cost * (client.revents ? HUNG_UP_PENALTY : 1);
}

typedef struct {
    Ticket *ticket;
    uint64_t rank;
} Ranked;

// Of equals, the first is the oldest and the last the newest. The queue is not empty.
static void find_first_and_last(const Workers *workers, Ranked *first, Ranked *last) {
    *first = (Ranked){OWNER_OF(workers->queue.next, Ticket, link), ABANDONED};
    *last = (Ranked){first->ticket, 0};
    for (Link *link = workers->queue.next; link != &workers->queue; link = link->next) {
        Ticket *ticket = OWNER_OF(link, Ticket, link);
        Ranked ranked = {ticket, rank_of(ticket)};
        *first = ranked.rank < first->rank ? ranked : *first;
        *last = ranked.rank >= last->rank ? ranked : *last;
    }
}

static void remove_ticket(Workers *workers, Ticket *ticket) {
    list_remove(&ticket->link);
    workers->waiting -= !ticket->is_displaced;
}

// Those that need no work go first, since they hold memory.
static Ticket *choose(const Workers *workers, Turn *turn) {
    *turn = TURN_DISPLACED;
    if (!list_is_empty(&workers->displaced))
        return OWNER_OF(workers->displaced.next, Ticket, link);
    if (workers->waiting == 0)
        return NULL;
    Ranked first;
    Ranked last;
    find_first_and_last(workers, &first, &last);
    *turn = last.rank == ABANDONED ? TURN_ABANDONED : TURN_TO_WORK;
    return last.rank == ABANDONED ? last.ticket : first.ticket;
}

// NULL once the workers are stopping and the queue is empty.
static Ticket *take_ticket(Workers *workers, Turn *turn) {
    pthread_mutex_lock(&workers->lock);
    Ticket *ticket;
    while (!(ticket = choose(workers, turn)) && !workers->stopping)
        pthread_cond_wait(&workers->has_work, &workers->lock);
    if (ticket && *turn == TURN_TO_WORK)
        workers->work_per_client += ticket->cost / workers->waiting;
    if (ticket)
        remove_ticket(workers, ticket);
    pthread_mutex_unlock(&workers->lock);
    return ticket;
}

static void *run_worker(void *workers) {
    Turn turn;
    for (Ticket *ticket; (ticket = take_ticket(workers, &turn)) != NULL;)
        ticket->take_turn(ticket, turn);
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

static bool displace_for(Workers *workers, const Ticket *newcomer) {
    Ranked first;
    Ranked last;
    find_first_and_last(workers, &first, &last);
    if (last.rank <= rank_of(newcomer))
        return false;
    remove_ticket(workers, last.ticket);
    last.ticket->is_displaced = true;
    list_append(&workers->displaced, &last.ticket->link);
    return true;
}

bool workers_submit(Workers *workers, Ticket *ticket) {
    pthread_mutex_lock(&workers->lock);
    ticket->arrived_at = workers->work_per_client;
    bool has_room = workers->waiting < workers->max_waiting || displace_for(workers, ticket);
    if (has_room) {
        list_append(&workers->queue, &ticket->link);
        workers->waiting++;
    }
    pthread_mutex_unlock(&workers->lock);
    pthread_cond_signal(&workers->has_work);
    return has_room;
}

bool workers_withdraw(Workers *workers, Ticket *ticket) {
    pthread_mutex_lock(&workers->lock);
    bool is_waiting = !list_is_empty(&ticket->link);
    if (is_waiting)
        remove_ticket(workers, ticket);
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
