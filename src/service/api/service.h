// What all requests share.
#pragma once

#include "service/api/routes.h"
#include "service/ops/settings.h"

enum { MAX_BATCH_CASES = 100000, MAX_EXPLAINED_CASES = 1000, WAITING_PER_WORKER = 64 };

typedef struct {
    Settings settings;
    Budget budget;
    Metrics metrics;
    Route *routes; // ended by one with no action
    atomic_bool draining;
} Service;

// On failure, service_destroy still applies.
MUST_CHECK bool service_init(Service *service, const Settings *settings);
void service_destroy(Service *service);

static inline size_t service_max_json_values(const Service *service) {
    return service->settings.max_body / 8;
}

static inline size_t service_max_waiting(const Service *service) {
    return service->settings.threads * WAITING_PER_WORKER;
}
