// Generated xor inputs. Their bytes are frozen: see Recipe.
#include "tutor/xor/xor.h"

#define HIGH_BIT UINT32_C(0x80000000)

// How one operand is drawn. The last four depend on the other operand.
typedef enum {
    ZERO,
    ALL_ONES,
    SIGN_BIT,
    BELOW_SIGN_BIT,
    SMALL,
    ANY,
    ANY_LENGTH,
    WITH_HIGH_BIT,
    WITHOUT_HIGH_BIT,
    ONE_BIT,
    LOW_ONES,
    ONE,
    SAME,
    OPPOSITE,
    ONE_BIT_APART,
    ROUND_RESULT,
} Operand;

// A prime number of kinds, for recipe_kind.
static const Operand EDGE_PAIRS[23][2] = {
    {SMALL, SMALL},
    {ZERO, ZERO},
    {WITH_HIGH_BIT, WITHOUT_HIGH_BIT},
    {ANY_LENGTH, SAME},
    {ZERO, ANY_LENGTH},
    {ALL_ONES, ALL_ONES},
    {LOW_ONES, ONE},
    {ANY_LENGTH, ZERO},
    {WITH_HIGH_BIT, WITH_HIGH_BIT},
    {SMALL, WITH_HIGH_BIT},
    {ALL_ONES, ONE},
    {ANY, OPPOSITE},
    {ONE_BIT, ONE_BIT},
    {SIGN_BIT, ZERO},
    {ANY, ONE_BIT_APART},
    {ZERO, ALL_ONES},
    {ANY_LENGTH, ROUND_RESULT},
    {BELOW_SIGN_BIT, SIGN_BIT},
    {WITHOUT_HIGH_BIT, SMALL},
    {SIGN_BIT, SAME},
    {ONE_BIT, LOW_ONES},
    {ALL_ONES, ZERO},
    {ANY_LENGTH, ANY_LENGTH},
};

static uint32_t power_of_ten(uint32_t exponent) {
    uint32_t power = 1;
    while (exponent-- > 0)
        power *= 10;
    return power;
}

static uint32_t draw(Random *random, Operand operand, uint32_t other) {
    uint32_t bits = (uint32_t)random_next(random);
    uint32_t shift = random_below(random, 32);
    const uint32_t values[] = {
        [ZERO] = 0,
        [ALL_ONES] = UINT32_MAX,
        [SIGN_BIT] = HIGH_BIT,
        [BELOW_SIGN_BIT] = HIGH_BIT - 1,
        [SMALL] = 1 + bits % 15,
        [ANY] = bits,
        [ANY_LENGTH] = (bits | HIGH_BIT) >> shift,
        [WITH_HIGH_BIT] = bits | HIGH_BIT,
        [WITHOUT_HIGH_BIT] = (bits | HIGH_BIT) >> 1,
        [ONE_BIT] = HIGH_BIT >> shift,
        [LOW_ONES] = UINT32_MAX >> shift,
        [ONE] = 1,
        [SAME] = other,
        [OPPOSITE] = ~other,
        [ONE_BIT_APART] = other ^ HIGH_BIT >> shift,
        [ROUND_RESULT] = other ^ power_of_ten(1 + bits % 9),
    };
    return values[operand];
}

static Pair draw_pair(Random *random, const Operand operands[2]) {
    Pair pair = {.a = draw(random, operands[0], 0)};
    pair.b = draw(random, operands[1], pair.a);
    return pair;
}

static Pair next_pair(Recipe recipe, Random *random, uint32_t index, Pair previous) {
    if (recipe.shape == SHAPE_RANDOM)
        return draw_pair(random, (const Operand[]){ANY, ANY});
    if (recipe.shape == SHAPE_WORST) // ten digits in both operands and in the result
        return draw_pair(random, (const Operand[]){WITH_HIGH_BIT, WITHOUT_HIGH_BIT});
    if (index > 0 && random_one_in(random, 24))
        return previous;
    return draw_pair(random, EDGE_PAIRS[recipe_kind(recipe, index, COUNT_OF(EDGE_PAIRS))]);
}

void xor_generate(Recipe recipe, Buffer *items) {
    Random random = recipe_random(recipe);
    Pair pair = {0};
    for (uint32_t i = 0; i < recipe.count; i++) {
        pair = next_pair(recipe, &random, i, pair);
        ITEMS_ADD(items, pair);
    }
}
