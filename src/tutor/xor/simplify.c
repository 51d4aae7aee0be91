// Simpler pairs, for the shrinker: smaller numbers, and of two the smaller first.
#include "tutor/xor/xor.h"

enum { TINY = 3 };

uint64_t xor_weigh(const void *item) {
    const Pair *pair = item;
    return 2 * (uint64_t)pair_sum(pair) + (pair->a > pair->b);
}

static Pair pair_at(const Shrinker *shrinker, size_t index) {
    return ((const Pair *)shrinker->best.data)[index];
}

static bool offer_pair(Shrinker *shrinker, size_t index, uint32_t a, uint32_t b) {
    ((Pair *)shrinker_draft(shrinker))[index] = (Pair){.a = a, .b = b};
    return shrinker_offer_draft(shrinker);
}

static bool offer_first(Shrinker *shrinker, int64_t a, const void *index) {
    size_t at = *(const size_t *)index;
    return offer_pair(shrinker, at, (uint32_t)a, pair_at(shrinker, at).b);
}

static bool offer_second(Shrinker *shrinker, int64_t b, const void *index) {
    size_t at = *(const size_t *)index;
    return offer_pair(shrinker, at, pair_at(shrinker, at).a, (uint32_t)b);
}

static void try_leaps(Shrinker *shrinker, size_t index) {
    for (uint32_t sum = 0; sum <= TINY; sum++)
        for (uint32_t a = 0; a <= sum; a++)
            offer_pair(shrinker, index, a, sum - a);

    Pair pair = pair_at(shrinker, index);
    offer_pair(shrinker, index, pair.b, pair.a);
    offer_pair(shrinker, index, 0, pair_result(&pair));
    offer_pair(shrinker, index, 0, pair.b);
    offer_pair(shrinker, index, 0, pair.a);
    offer_pair(shrinker, index, pair.a, 0);
    do
        pair = pair_at(shrinker, index);
    while (offer_pair(shrinker, index, pair.a / 2, pair.b / 2));
}

static bool offer_without(Shrinker *shrinker, size_t index, uint32_t bits) {
    Pair pair = pair_at(shrinker, index);
    return offer_pair(shrinker, index, pair.a & ~bits, pair.b & ~bits) ||
           offer_pair(shrinker, index, pair.a & ~bits, pair.b) ||
           offer_pair(shrinker, index, pair.a, pair.b & ~bits);
}

// Wide runs of bits go first, which saves most of the runs.
static void clear_bits(Shrinker *shrinker, size_t index) {
    for (unsigned width = 16; width > 0; width /= 4)
        for (unsigned end = 32; end > 0; end -= width)
            offer_without(shrinker, index, ((1U << width) - 1) << (end - width));
}

void xor_simplify(Shrinker *shrinker) {
    memset(shrinker->draft, 0, shrinker->best.count * sizeof(Pair));
    if (shrinker_offer_draft(shrinker) || shrinker->best.count > FEW_ITEMS)
        return;

    for (size_t i = 0; i < shrinker->best.count; i++) {
        try_leaps(shrinker, i);
        clear_bits(shrinker, i);
        shrinker_lower(shrinker, 0, pair_at(shrinker, i).a, offer_first, &i);
        shrinker_lower(shrinker, 0, pair_at(shrinker, i).b, offer_second, &i);
    }
}
