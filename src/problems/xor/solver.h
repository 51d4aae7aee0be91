// UVa 10469: an adder that drops its carries.
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t a;
    uint32_t b;
    uint32_t line; // in judge text
} Pair;

static inline uint32_t pair_result(const Pair *pair) {
    return pair->a ^ pair->b;
}

static inline int64_t pair_sum(const Pair *pair) {
    return (int64_t)pair->a + pair->b;
}

// A bit for each position that drops a carry.
static inline uint32_t pair_carries(const Pair *pair) {
    return pair->a & pair->b;
}
