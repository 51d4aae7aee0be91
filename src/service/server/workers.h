// The threads that do heavy requests, and the bounded queue before them. The queue is fair: a cheap
// request passes a flood of costly ones, and a costly one gains rank while it waits.
#pragma once

#include "base/list.h"
#include "base/span.h"
#include "base/thread.h"

typedef enum {
    TURN_TO_WORK,
    TURN_DISPLACED, // a cheaper request took its place in a full queue
    TURN_ABANDONED, // its client has reset the connection
} Turn;

// The caller keeps it alive until it has had its turn or is withdrawn.
typedef struct Job {
    void (*take_turn)(struct Job *job, Turn turn); // on a worker's thread
    uint64_t cost;
    int socket; // the client's, which stays open as long as the job lives

    // Only workers.c uses the rest.
    uint64_t arrived_at; // by `work_per_client`
    Link link;
    bool is_displaced;
} Job;

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    Link queue;
    Link displaced;
    size_t waiting; // in `queue`
    size_t max_waiting;
    uint64_t work_per_client; // the queue's clock: see workers.c
    bool stopping;
    pthread_t *threads;
    size_t thread_count;
} Workers;

// Sets errno on failure.
MUST_CHECK bool workers_start(Workers *workers, size_t count, size_t max_waiting);

// Fails at once if the queue is full, and every job in it would go before this one.
MUST_CHECK bool workers_submit(Workers *workers, Job *job);

// Fails if its turn has come.
bool workers_withdraw(Workers *workers, Job *job);

// Finishes the queue first.
void workers_stop(Workers *workers);
