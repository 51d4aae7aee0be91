// uvad generate
#include "cli/files.h"
#include "tutor/tutor.h"

static int generate(Invocation *invocation) {
    Context *context = &invocation->context;
    return print_result(context->arena, input_of_recipe(tutor_of(invocation->problem), context,
                                                        invocation->query.recipe));
}

const Command GENERATE_COMMAND = {
    .name = "generate",
    .operands = "",
    .summary = "Prints an input that is valid by the judge's statement.",
    .details = "The same flags give the same bytes on every machine and in every release.",
    .example = "uvad generate skyline --seed 7 --count 5000 > city.in",
    .uses = GENERATES,
    .flags =
        {
            {"seed", "N", "each gives another input (1)", .is_parameter = true},
            {"count", "N", "how many decks, buildings or pairs (10)", .is_parameter = true},
            {"shape", "edge|random|worst", "full of edge cases, uniform, or slow to solve (edge)",
             .is_parameter = true},
        },
    .run = generate,
};
