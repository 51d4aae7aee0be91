#include "tutor/tutor.h"

#include "tutor/accordion/accordion.h"
#include "tutor/skyline/skyline.h"
#include "tutor/xor/xor.h"

const Tutor *const TUTORS[MAX_TUTORS + 1] = {&ACCORDION_TUTOR, &SKYLINE_TUTOR, &XOR_TUTOR};

const Tutor *tutor_of(const Problem *problem) {
    for (size_t i = 0; TUTORS[i]; i++)
        if (TUTORS[i]->problem == problem)
            return TUTORS[i];
    return NULL;
}

uint32_t max_generated_items(const Problem *problem) {
    const Tutor *tutor = tutor_of(problem);
    return tutor ? tutor->max_generated_items : 0;
}

TestList tests_of(const Tutor *tutor, const Context *context) {
    TestList list = {0};
    for (const NamedTest *test = tutor->tests; test->name && list.count < MAX_TESTS; test++)
        if (!test->is_for_leetcode || uses_leetcode(tutor, context))
            list.items[list.count++] = test;
    return list;
}

const NamedTest *test_named(const Tutor *tutor, const Context *context, Span name) {
    TestList tests = tests_of(tutor, context);
    for (size_t i = 0; i < tests.count; i++)
        if (span_is(name, tests.items[i]->name))
            return tests.items[i];
    return NULL;
}

Span input_of_items(const Tutor *tutor, Context *context, Items items) {
    Buffer input = {.arena = context->arena};
    tutor->write_input(context, items, &input);
    return buffer_span(&input);
}

Span input_of_recipe(const Tutor *tutor, Context *context, Recipe recipe) {
    Buffer items = {.arena = context->arena};
    tutor->generate(recipe, &items);
    return input_of_items(tutor, context, items_in(&items, tutor->item_size));
}

Span input_of_text(const Tutor *tutor, Context *context, const char *judge_text) {
    Context as_judge = {.arena = context->arena, .error = context->error};
    Cases cases;
    if (!uses_leetcode(tutor, context) ||
        !cases_read(tutor->problem, &as_judge, span_of(judge_text), NULL, &cases))
        return span_of(judge_text);
    return input_of_items(tutor, context, cases_items(cases));
}

Span input_of_test(const Tutor *tutor, Context *context, const NamedTest *test) {
    if (!test->make)
        return input_of_text(tutor, context, test->text);
    Buffer items = {.arena = context->arena};
    test->make(test->text, &items);
    return input_of_items(tutor, context, items_in(&items, tutor->item_size));
}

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

Span search_input(const Tutor *tutor, Context *context, Recipe recipe) {
    Buffer items = {.arena = context->arena};
    tutor->generate(recipe, &items);
    if (uses_leetcode(tutor, context))
        tutor->leetcode.widen(recipe, &items);
    return input_of_items(tutor, context, items_in(&items, tutor->item_size));
}
