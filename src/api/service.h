// What all requests share.
#pragma once

#include "ops/metrics.h"
#include "ops/settings.h"
#include "tutor/compare.h"

enum { MAX_BATCH_CASES = 100000, MAX_EXPLAINED_CASES = 1000, WAITING_PER_WORKER = 64 };

typedef struct {
    atomic_uint_fast64_t of[VERDICT_WRONG_ANSWER + 1];
} VerdictCounts;

typedef struct {
    Settings settings;
    Budget budget;
    Metrics metrics;
    VerdictCounts *verdicts; // by route
    atomic_bool draining;
} Service;

// On failure, service_destroy still applies.
bool service_init(Service *service, const Settings *settings);
void service_destroy(Service *service);

static inline size_t service_max_json_values(const Service *service) {
    return service->settings.max_body / 8;
}

static inline size_t service_max_waiting(const Service *service) {
    return service->settings.threads * WAITING_PER_WORKER;
}
