#include "base/random.h"

uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

uint32_t random_below(Random *random, uint32_t bound) {
    return (uint32_t)((random_next(random) >> 32) * bound >> 32);
}

int32_t random_between(Random *random, int32_t low, int32_t high) {
    return low + (int32_t)random_below(random, (uint32_t)(high - low) + 1);
}

bool random_one_in(Random *random, uint32_t odds) {
    return random_below(random, odds) == 0;
}

void random_order(Random *random, uint8_t *order, size_t count) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = random_below(random, i + 1);
        order[i] = other == i ? (uint8_t)i : order[other];
        order[other] = (uint8_t)i;
    }
}
