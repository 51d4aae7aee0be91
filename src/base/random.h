// Seeded pseudo-random numbers (SplitMix64), the same on every machine. Not for secrets.
//
// Generated inputs are promised never to change, so neither may these sequences. C leaves the
// order of a call's arguments and of an initialiser's members open: draw one number a statement.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Starts as (Random){seed}.
typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

// From 0 to `bound` - 1.
static inline uint32_t random_below(Random *random, uint32_t bound) {
    return (uint32_t)((random_next(random) >> 32) * bound >> 32);
}

// From `low` to `high`, both included.
static inline int32_t random_between(Random *random, int32_t low, int32_t high) {
    return low + (int32_t)random_below(random, (uint32_t)(high - low) + 1);
}

static inline bool random_one_in(Random *random, uint32_t odds) {
    return random_below(random, odds) == 0;
}

// Fills `order` with 0 to `count` - 1, shuffled. `count` is at most 256.
static inline void random_order(Random *random, uint8_t *order, size_t count) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = random_below(random, i + 1);
        order[i] = other == i ? (uint8_t)i : order[other];
        order[other] = (uint8_t)i;
    }
}
