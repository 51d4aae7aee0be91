// Counts connections against --max-connections. One past the limit is still let in for a moment,
// as a surplus, so that it can be told 503.
#pragma once

#include "ops/address.h"

#include <stdatomic.h>
#include <stdint.h>

typedef struct {
    uint64_t limit;
    uint64_t surplus_limit;
    atomic_uint_fast64_t *admitted; // the metrics' gauge
    atomic_uint_fast64_t surplus;
} Gate;

// A socket on its way from the listener to a loop.
typedef struct {
    int socket;
    bool admitted;
    Address client;
} Arrival;

static inline bool gate_has_room(const Gate *gate) {
    return atomic_load(gate->admitted) < gate->limit ||
           atomic_load(&gate->surplus) < gate->surplus_limit;
}

// Takes a place within the limit, if there is one.
static inline bool gate_admit(Gate *gate) {
    uint_fast64_t count = atomic_load(gate->admitted);
    while (count < gate->limit)
        if (atomic_compare_exchange_weak(gate->admitted, &count, count + 1))
            return true;
    return false;
}

// Takes a place of either kind, and returns whether it is within the limit.
static inline bool gate_enter(Gate *gate) {
    bool admitted = gate_admit(gate);
    if (!admitted)
        atomic_fetch_add(&gate->surplus, 1);
    return admitted;
}

static inline void gate_leave(Gate *gate, bool admitted) {
    atomic_fetch_sub(admitted ? gate->admitted : &gate->surplus, 1);
}
