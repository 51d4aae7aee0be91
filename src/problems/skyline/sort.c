// Sorts buildings by their left edge in linear time.
#include "problems/skyline/solver.h"

enum {
    FEW = 96, // below this, clearing the radix sort's counters costs more than it saves
    MAX_DIGIT_BITS = 11,
};

// One digit of a building's distance from the leftmost one.
typedef struct {
    uint32_t origin;
    unsigned shift;
    uint32_t mask;
} Digit;

bool buildings_are_sorted(const Building *buildings, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (buildings[i].left < buildings[i - 1].left)
            return false;
    return true;
}

static void insertion_sort(const Building *buildings, size_t count, Building *sorted) {
    for (size_t i = 0; i < count; i++) {
        size_t slot = i;
        for (; slot > 0 && sorted[slot - 1].left > buildings[i].left; slot--)
            sorted[slot] = sorted[slot - 1];
        sorted[slot] = buildings[i];
    }
}

static uint32_t digit_of(const Building *building, Digit digit) {
    return ((uint32_t)building->left - digit.origin) >> digit.shift & digit.mask;
}

static void sort_by_digit(const Building *from, size_t count, Digit digit, Building *to) {
    uint32_t starts[1 << MAX_DIGIT_BITS] = {0};
    for (size_t i = 0; i < count; i++)
        starts[digit_of(&from[i], digit)]++;

    for (uint32_t value = 0, start = 0; value <= digit.mask; value++) {
        uint32_t size = starts[value];
        starts[value] = start;
        start += size;
    }

    for (size_t i = 0; i < count; i++)
        to[starts[digit_of(&from[i], digit)]++] = from[i];
}

// As few passes as the spread of the left edges needs.
static void radix_sort(const Building *buildings, size_t count, Building *sorted, Building *spare) {
    int32_t least = INT32_MAX;
    int32_t most = INT32_MIN;
    for (size_t i = 0; i < count; i++) {
        least = buildings[i].left < least ? buildings[i].left : least;
        most = buildings[i].left > most ? buildings[i].left : most;
    }

    unsigned bits = 32 - (unsigned)__builtin_clz(((uint32_t)most - (uint32_t)least) | 1);
    unsigned passes = (bits + MAX_DIGIT_BITS - 1) / MAX_DIGIT_BITS;
    unsigned width = (bits + passes - 1) / passes;

    const Building *from = buildings;
    for (unsigned pass = 0; pass < passes; pass++) {
        Building *to = (passes - pass) % 2 == 1 ? sorted : spare; // the last pass fills `sorted`
        sort_by_digit(from, count, (Digit){(uint32_t)least, pass * width, (1U << width) - 1}, to);
        from = to;
    }
}

void buildings_sort(const Building *buildings, size_t count, Building *sorted, Building *spare) {
    if (count < FEW)
        insertion_sort(buildings, count, sorted);
    else
        radix_sort(buildings, count, sorted, spare);
}
