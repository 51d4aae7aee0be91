// Time that only moves forward, in microseconds.
#pragma once

#include <stdint.h>
#include <time.h>

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)

static inline int64_t clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static inline void clock_sleep(int64_t duration) {
    struct timespec time = {(time_t)(duration / SECOND), (long)(duration % SECOND * 1000)};
    nanosleep(&time, NULL);
}

static inline int64_t clock_earlier(int64_t one, int64_t other) {
    return one < other ? one : other;
}
