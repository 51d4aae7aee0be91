#include "server/workers.h"

#include <stdlib.h>

// NULL once the workers are stopping and the queue is empty.
static Ticket *take_ticket(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    while (workers->waiting == 0 && !workers->stopping)
        pthread_cond_wait(&workers->has_work, &workers->lock);
    Ticket *ticket = NULL;
    if (workers->waiting > 0) {
        ticket = OWNER_OF(workers->queue.next, Ticket, link);
        list_remove(&ticket->link);
        workers->waiting--;
    }
    pthread_mutex_unlock(&workers->lock);
    return ticket;
}

static void *run_worker(void *workers) {
    for (Ticket *ticket; (ticket = take_ticket(workers)) != NULL;)
        ticket->run(ticket);
    return NULL;
}

bool workers_start(Workers *workers, size_t count, size_t max_waiting) {
    *workers = (Workers){.max_waiting = max_waiting, .threads = calloc(count, sizeof(pthread_t))};
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->has_work, NULL);
    list_init(&workers->queue);
    for (; workers->thread_count < count; workers->thread_count++)
        if (!workers->threads ||
            !thread_start(&workers->threads[workers->thread_count], run_worker, workers))
            return false;
    return true;
}

bool workers_submit(Workers *workers, Ticket *ticket) {
    pthread_mutex_lock(&workers->lock);
    bool has_room = workers->waiting < workers->max_waiting;
    if (has_room) {
        list_append(&workers->queue, &ticket->link);
        workers->waiting++;
    }
    pthread_mutex_unlock(&workers->lock);
    pthread_cond_signal(&workers->has_work);
    return has_room;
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
