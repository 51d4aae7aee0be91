// The threads that do heavy requests, and the bounded queue before them.
#pragma once

#include "base/list.h"
#include "base/thread.h"

// The caller owns it, and keeps it alive until it has run.
typedef struct Ticket {
    Link link;
    void (*run)(struct Ticket *ticket);
} Ticket;

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    Link queue;
    size_t waiting;
    size_t max_waiting;
    bool stopping;
    pthread_t *threads;
    size_t thread_count;
} Workers;

// Sets errno on failure.
bool workers_start(Workers *workers, size_t count, size_t max_waiting);

// Fails at once if the queue is full.
bool workers_submit(Workers *workers, Ticket *ticket);

// Finishes the queue first.
void workers_stop(Workers *workers);
