#include "tutor/search.h"

enum {
    ROUNDS = 100,
    LARGE = 1000,
    ROUNDS_PER_LARGE = 20,
    // The work of the largest input, as Tutor counts it. A slow but right program must pass.
    MAX_WORK = 800000,
};

static const Recipe ROUND[] = {
    {0, 1, SHAPE_EDGE},          {0, 1, SHAPE_RANDOM},          {0, 2, SHAPE_EDGE},
    {0, 3, SHAPE_EDGE},          {0, 3, SHAPE_RANDOM},          {0, 4, SHAPE_EDGE},
    {0, 6, SHAPE_EDGE},          {0, 10, SHAPE_EDGE},           {0, 10, SHAPE_RANDOM},
    {0, 30, SHAPE_EDGE},         {0, 100, SHAPE_RANDOM},        {0, LARGE, SHAPE_EDGE},
    {0, UINT32_MAX, SHAPE_EDGE}, {0, UINT32_MAX, SHAPE_RANDOM},
};

bool search_next(Search *search, Recipe *recipe) {
    const Tutor *tutor = search->tutor;
    uint32_t round;
    do {
        round = search->step / COUNT_OF(ROUND);
        *recipe = ROUND[search->step++ % COUNT_OF(ROUND)];
    } while ((recipe->count >= LARGE) != search->is_large ||
             (search->is_large && round % ROUNDS_PER_LARGE != 0));
    recipe->seed = search->seed * ROUNDS + round;
    recipe->count = (uint32_t)at_most(at_most(recipe->count, tutor->max_generated_items),
                                      MAX_WORK / tutor->generated_item_weight);
    return round < ROUNDS;
}

Span search_input(const Search *search, Context *context, Recipe recipe) {
    const Tutor *tutor = search->tutor;
    Buffer items = {.arena = context->arena};
    tutor->generate(recipe, &items);
    if (uses_leetcode(tutor, context))
        tutor->leetcode.widen(recipe, &items);
    return input_of_items(tutor, context, items_in(&items, tutor->item_size));
}
