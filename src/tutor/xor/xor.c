// The xor tutor, with how it writes an input and puts a difference into words.
#include "tutor/xor/xor.h"

static void write_input(Context *context, Items items, Buffer *out) {
    const Pair *pairs = items.data;
    for (size_t i = 0; i < items.count; i++) {
        buffer_append_integer(out, pairs[i].a, ' ');
        buffer_append_integer(out, pairs[i].b, '\n');
    }
}

static void describe(Context *context, Cases cases, const Comparison *wrong, InputSpot *spot,
                     Buffer *out) {
    const Pair *pair = case_at(cases, spot->case_index);
    buffer_printf(out, "Pair %zu (input line %u) is %u xor %u = %u", spot->case_index + 1,
                  pair->line, pair->a, pair->b, pair_result(pair));
    if (wrong->expected.found.size == 0 && !wrong->is_within_line)
        buffer_append_text(out, ", the last answer");
    buffer_printf(out, "; %s.", comparison_outcome(wrong, "").text);
}

const Tutor XOR_TUTOR = {
    .problem = &XOR_PROBLEM,
    .item_size = sizeof(Pair),
    .write_input = write_input,
    .describe = describe,
    .draw = xor_draw,
    .explain = xor_explain,
    .mistakes = XOR_MISTAKES,
    .sample = "4 6\n6 9\n",
    .tests = XOR_TESTS,
    .generate = xor_generate,
    .max_generated_items = 10000,
    .generated_item_weight = 8,
    .weigh = xor_weigh,
    .simplify = xor_simplify,
};
