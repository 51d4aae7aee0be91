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

uint64_t random_next(Random *random);

// From 0 to `bound` - 1.
uint32_t random_below(Random *random, uint32_t bound);

// From `low` to `high`, both included.
int32_t random_between(Random *random, int32_t low, int32_t high);

bool random_one_in(Random *random, uint32_t odds);

// Fills `order` with 0 to `count` - 1, shuffled. `count` is at most 256.
void random_order(Random *random, uint8_t *order, size_t count);
