// Starts a thread, and reports a failure the way system calls do.
#pragma once

#include <errno.h>
#include <pthread.h>
#include <stdbool.h>

static inline bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument) {
    errno = pthread_create(thread, NULL, run, argument);
    return errno == 0;
}
