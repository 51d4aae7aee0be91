#include "tutor/tutor.h"

#include "tutor/accordion/accordion.h"
#include "tutor/skyline/skyline.h"
#include "tutor/xor/xor.h"

static const Tutor *const TUTORS[] = {&ACCORDION_TUTOR, &SKYLINE_TUTOR, &XOR_TUTOR};

const Tutor *tutor_of(const Problem *problem) {
    for (size_t i = 0; i < COUNT_OF(TUTORS); i++)
        if (TUTORS[i]->problem == problem)
            return TUTORS[i];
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

Span input_of_test(const Tutor *tutor, Context *context, const NamedTest *test) {
    if (!test->make)
        return span_of(test->text);
    Buffer items = {.arena = context->arena};
    test->make(test->text, &items);
    return input_of_items(tutor, context, items_in(&items, tutor->item_size));
}
