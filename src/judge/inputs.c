#include "judge/inputs.h"

Span input_of_items(const Problem *problem, Context *context, Items items) {
    Buffer input = {.arena = context->arena};
    problem->write_input(context, items, &input);
    return buffer_span(&input);
}

Span input_of_recipe(const Problem *problem, Context *context, Recipe recipe) {
    Buffer items = {.arena = context->arena};
    problem->generate(recipe, &items);
    return input_of_items(problem, context, items_in(&items, problem->item_size));
}

Span input_of_test(const Problem *problem, Context *context, const NamedTest *test) {
    if (!test->make)
        return span_of(test->sketch);
    Buffer items = {.arena = context->arena};
    test->make(test->sketch, &items);
    return input_of_items(problem, context, items_in(&items, problem->item_size));
}
