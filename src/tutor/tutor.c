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

TestList tests_of(const Tutor *tutor, const Context *context) {
    TestList list = {0};
    for (const NamedTest *test = tutor->tests; test->name && list.count < MAX_TESTS; test++)
        if (!test->is_for_leetcode || uses_leetcode(tutor, context))
            list.items[list.count++] = test;
    return list;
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
