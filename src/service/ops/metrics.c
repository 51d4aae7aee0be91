#include "service/ops/metrics.h"

#include "base/clock.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void print_memory(Buffer *out) {
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file)
        return;

    size_t page = (size_t)getpagesize();
    size_t mapped;
    size_t resident;
    if (fscanf(file, "%zu %zu", &mapped, &resident) == 2) {
        metrics_print_single(out, "process_virtual_memory_bytes", "gauge", "Virtual memory size.",
                             mapped * page);
        metrics_print_single(out, "process_resident_memory_bytes", "gauge", "Resident memory size.",
                             resident * page);
    }

    fclose(file);
}

// 0 if they cannot be counted. From Linux 6.2 the folder's size is their number.
static uint64_t count_descriptors(void) {
    enum { NOT_OURS = 3 }; // ".", ".." and the listing's own
    struct stat folder;
    if (stat("/proc/self/fd", &folder) == 0 && folder.st_size > 0)
        return (uint64_t)folder.st_size;

    DIR *listing = opendir("/proc/self/fd");
    if (!listing)
        return 0;

    uint64_t count = 0;
    while (readdir(listing))
        count++;

    closedir(listing);
    return count - NOT_OURS;
}

static void print_descriptors(Buffer *out) {
    uint64_t count = count_descriptors();
    struct rlimit limit;
    if (count > 0)
        metrics_print_single(out, "process_open_fds", "gauge", "Open file descriptors.", count);
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        metrics_print_single(out, "process_max_fds", "gauge", "The open-file limit.",
                             limit.rlim_cur);
}

typedef atomic_uint_fast64_t Counter;

static const unsigned STATUSES[] = {200, 204, 304, 308, 400, 404, 405, 413, 415, 422, 503, 500};

static const struct {
    int64_t bound;
    const char *label;
} BUCKETS[] = {
    {100, "0.0001"}, {250, "0.00025"}, {1000, "0.001"},  {2500, "0.0025"},
    {10000, "0.01"}, {25000, "0.025"}, {100000, "0.1"},  {250000, "0.25"},
    {1000000, "1"},  {2500000, "2.5"}, {10000000, "10"}, {INT64_MAX, "+Inf"},
};

static const char *const REASONS[REFUSAL_COUNT] = {
    [REFUSAL_TOO_LARGE] = "too_large", [REFUSAL_MEMORY] = "memory",
    [REFUSAL_QUEUE] = "queue",         [REFUSAL_CONNECTIONS] = "connections",
    [REFUSAL_TIMEOUT] = "timeout",     [REFUSAL_STALLED] = "stalled",
};

typedef struct {
    Counter by_status[COUNT_OF(STATUSES)];
    Counter by_bucket[COUNT_OF(BUCKETS)]; // not cumulative
    Counter total_duration;
} RouteCounters;

struct MetricsShard {
    Counter in_flight;
    Counter refusals[REFUSAL_COUNT];
    RouteCounters routes[];
};

bool metrics_init(Metrics *metrics, size_t route_count, size_t shard_count) {
    *metrics = (Metrics){.started = time(NULL),
                         .route_count = route_count,
                         .routes = calloc(route_count, sizeof(RouteLabel)),
                         .shards = (MetricsShard **)calloc(shard_count, sizeof(MetricsShard *))};
    if (!metrics->routes || !metrics->shards)
        return false;

    while (metrics->shard_count < shard_count) {
        MetricsShard *shard = calloc(1, sizeof *shard + route_count * sizeof(RouteCounters));
        if (!shard)
            return false;
        metrics->shards[metrics->shard_count++] = shard;
    }

    return true;
}

void metrics_destroy(Metrics *metrics) {
    for (size_t i = 0; i < metrics->shard_count; i++)
        free(metrics->shards[i]);
    free((void *)metrics->shards);
    free(metrics->routes);
}

static void add(Counter *counter, int64_t amount) {
    atomic_fetch_add_explicit(counter, (uint64_t)amount, memory_order_relaxed);
}

void metrics_add_in_flight(MetricsShard *shard, int change) {
    add(&shard->in_flight, change);
}

void metrics_count_reply(MetricsShard *shard, size_t route, unsigned status, int64_t duration) {
    size_t slot = 0;
    while (slot + 1 < COUNT_OF(STATUSES) && STATUSES[slot] != status)
        slot++;

    size_t bucket = 0;
    while (duration > BUCKETS[bucket].bound)
        bucket++;

    add(&shard->routes[route].by_status[slot], 1);
    add(&shard->routes[route].by_bucket[bucket], 1);
    add(&shard->routes[route].total_duration, duration);
}

void metrics_count_refusal(MetricsShard *shard, Refusal refusal) {
    if (refusal != REFUSAL_NONE)
        add(&shard->refusals[refusal], 1);
}

// Given a counter of the first shard, adds up that counter over all the shards.
static uint64_t total(const Metrics *metrics, const Counter *counter) {
    ptrdiff_t offset = (const char *)counter - (const char *)metrics->shards[0];
    uint64_t sum = 0;
    for (size_t i = 0; i < metrics->shard_count; i++)
        sum += atomic_load((const Counter *)((const char *)metrics->shards[i] + offset));
    return sum;
}

void metrics_print_heading(Buffer *out, const char *name, const char *type, const char *help) {
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

void metrics_print_single(Buffer *out, const char *name, const char *type, const char *help,
                          uint64_t value) {
    metrics_print_heading(out, name, type, help);
    buffer_printf(out, "%s %" PRIu64 "\n", name, value);
}

static void print_requests(const Metrics *metrics, Buffer *out) {
    metrics_print_heading(out, "uvad_requests_total", "counter",
                          "Requests answered, by route and status.");
    for (size_t route = 0; route < metrics->route_count; route++) {
        for (size_t i = 0; i < COUNT_OF(STATUSES); i++) {
            uint64_t count = total(metrics, &metrics->shards[0]->routes[route].by_status[i]);
            if (count > 0)
                buffer_printf(out, "uvad_requests_total{route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                              metrics->routes[route].text, STATUSES[i], count);
        }
    }
}

// The count is the sum of the buckets as read, so the two agree while requests go on.
static void print_histogram(const Metrics *metrics, size_t route, Buffer *out) {
    const RouteCounters *counters = &metrics->shards[0]->routes[route];
    uint64_t cumulative[COUNT_OF(BUCKETS)];
    uint64_t count = 0;
    for (size_t i = 0; i < COUNT_OF(BUCKETS); i++) {
        count += total(metrics, &counters->by_bucket[i]);
        cumulative[i] = count;
    }

    if (count == 0)
        return;

    const char *name = "uvad_request_duration_seconds";
    const char *label = metrics->routes[route].text;

    for (size_t i = 0; i < COUNT_OF(BUCKETS); i++)
        buffer_printf(out, "%s_bucket{route=\"%s\",le=\"%s\"} %" PRIu64 "\n", name, label,
                      BUCKETS[i].label, cumulative[i]);
    buffer_printf(out, "%s_sum{route=\"%s\"} %.6f\n", name, label,
                  (double)total(metrics, &counters->total_duration) / SECOND);
    buffer_printf(out, "%s_count{route=\"%s\"} %" PRIu64 "\n", name, label, count);
}

static void print_refusals(const Metrics *metrics, Buffer *out) {
    metrics_print_heading(out, "uvad_refusals_total", "counter", "Requests refused at a limit.");
    for (size_t i = REFUSAL_NONE + 1; i < REFUSAL_COUNT; i++)
        buffer_printf(out, "uvad_refusals_total{reason=\"%s\"} %" PRIu64 "\n", REASONS[i],
                      total(metrics, &metrics->shards[0]->refusals[i]));
}

// The series that Prometheus's own clients give. One that /proc does not show is left out.
static void print_process(time_t started, Buffer *out) {
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    metrics_print_heading(out, "process_cpu_seconds_total", "counter", "User and system CPU time.");
    buffer_printf(out, "process_cpu_seconds_total %.3f\n",
                  (double)used.tv_sec + (double)used.tv_nsec / 1e9);

    metrics_print_single(out, "process_start_time_seconds", "gauge", "The start, in Unix time.",
                         (uint64_t)started);

    print_memory(out);
    print_descriptors(out);
}

void metrics_print(const Metrics *metrics, const Budget *budget, Buffer *out) {
    // First, before this reply is charged to the budget itself.
    metrics_print_single(out, "uvad_memory_used_bytes", "gauge",
                         "Memory that requests in flight hold.", atomic_load(&budget->used));
    metrics_print_single(out, "uvad_memory_limit_bytes", "gauge", "The value of --max-memory.",
                         budget->limit);
    metrics_print_single(out, "uvad_requests_in_flight", "gauge",
                         "Requests begun and not finished.",
                         total(metrics, &metrics->shards[0]->in_flight));
    metrics_print_single(out, "uvad_connections_open", "gauge",
                         "Connections within --max-connections.",
                         atomic_load(&metrics->connections));
    metrics_print_single(out, "uvad_log_dropped_lines_total", "counter",
                         "Log lines that stdout did not take.",
                         atomic_load(&metrics->dropped_log_lines));
    metrics_print_heading(out, "uvad_build_info", "gauge", "The running version.");
    buffer_append_text(out, "uvad_build_info{version=\"" UVAD_VERSION "\"} 1\n");

    print_refusals(metrics, out);
    print_requests(metrics, out);

    metrics_print_heading(out, "uvad_request_duration_seconds", "histogram",
                          "From the request line until the reply is ready.");
    for (size_t route = 0; route < metrics->route_count; route++)
        print_histogram(metrics, route, out);

    print_process(metrics->started, out);
}
