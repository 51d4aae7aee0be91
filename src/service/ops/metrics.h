// Counts what the service does, and prints it as Prometheus text. Any thread may call these.
#pragma once

#include "base/buffer.h"

#include <time.h>

typedef enum {
    REFUSAL_NONE,
    REFUSAL_TOO_LARGE,
    REFUSAL_MEMORY,
    REFUSAL_QUEUE,
    REFUSAL_CONNECTIONS,
    REFUSAL_TIMEOUT,
    REFUSAL_STALLED,
    REFUSAL_COUNT,
} Refusal;

typedef struct {
    char text[40];
} RouteLabel;

// One event loop's counters, so that loops share no cache line.
typedef struct MetricsShard MetricsShard;

typedef struct {
    time_t started;
    size_t route_count;
    RouteLabel *routes; // the caller fills them in
    size_t shard_count;
    MetricsShard **shards;
    atomic_uint_fast64_t connections;
    atomic_uint_fast64_t dropped_log_lines;
} Metrics;

// On failure, metrics_destroy still applies.
MUST_CHECK bool metrics_init(Metrics *metrics, size_t route_count, size_t shard_count);
void metrics_destroy(Metrics *metrics);

void metrics_add_in_flight(MetricsShard *shard, int change);
void metrics_count_reply(MetricsShard *shard, size_t route, unsigned status, int64_t duration);
void metrics_count_refusal(MetricsShard *shard, Refusal refusal);

void metrics_print(const Metrics *metrics, const Budget *budget, Buffer *out);

// For series that are counted outside this file.
void metrics_print_heading(Buffer *out, const char *name, const char *type, const char *help);
void metrics_print_single(Buffer *out, const char *name, const char *type, const char *help,
                          uint64_t value);
