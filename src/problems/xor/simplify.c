// Simpler pairs, for the shrinker: smaller numbers, and of two the smaller first.
#include "problems/xor/xor.h"

enum { TINY = 3 };

uint64_t xor_weigh(const void *item) {
    const Pair *pair = item;
    return 2 * (uint64_t)pair_sum(pair) + (pair->a > pair->b);
}

static Pair pair_at(const Trial *trial, size_t index) {
    return ((const Pair *)trial->best.data)[index];
}

static bool offer_pair(Trial *trial, size_t index, uint32_t a, uint32_t b) {
    ((Pair *)trial_draft(trial))[index] = (Pair){.a = a, .b = b};
    return trial_offer_draft(trial);
}

static bool offer_first(Trial *trial, int64_t a, const void *index) {
    size_t at = *(const size_t *)index;
    return offer_pair(trial, at, (uint32_t)a, pair_at(trial, at).b);
}

static bool offer_second(Trial *trial, int64_t b, const void *index) {
    size_t at = *(const size_t *)index;
    return offer_pair(trial, at, pair_at(trial, at).a, (uint32_t)b);
}

static void try_leaps(Trial *trial, size_t index) {
    for (uint32_t sum = 0; sum <= TINY; sum++)
        for (uint32_t a = 0; a <= sum; a++)
            offer_pair(trial, index, a, sum - a);
    Pair pair = pair_at(trial, index);
    offer_pair(trial, index, pair.b, pair.a);
    offer_pair(trial, index, 0, pair_result(&pair));
    offer_pair(trial, index, 0, pair.b);
    offer_pair(trial, index, 0, pair.a);
    offer_pair(trial, index, pair.a, 0);
    do
        pair = pair_at(trial, index);
    while (offer_pair(trial, index, pair.a / 2, pair.b / 2));
}

static bool offer_without(Trial *trial, size_t index, uint32_t bits) {
    Pair pair = pair_at(trial, index);
    return offer_pair(trial, index, pair.a & ~bits, pair.b & ~bits) ||
           offer_pair(trial, index, pair.a & ~bits, pair.b) ||
           offer_pair(trial, index, pair.a, pair.b & ~bits);
}

// Wide runs of bits go first, which saves most of the runs.
static void clear_bits(Trial *trial, size_t index) {
    for (unsigned width = 16; width > 0; width /= 4)
        for (unsigned end = 32; end > 0; end -= width)
            offer_without(trial, index, ((1U << width) - 1) << (end - width));
}

void xor_simplify(Trial *trial) {
    memset(trial->draft, 0, trial->best.count * sizeof(Pair));
    if (trial_offer_draft(trial) || trial->best.count > FEW_ITEMS)
        return;
    for (size_t i = 0; i < trial->best.count; i++) {
        try_leaps(trial, i);
        clear_bits(trial, i);
        trial_lower(trial, 0, pair_at(trial, i).a, offer_first, &i);
        trial_lower(trial, 0, pair_at(trial, i).b, offer_second, &i);
    }
}
