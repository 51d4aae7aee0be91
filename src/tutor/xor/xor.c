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

// A test with small numbers is about a pattern of bits, which smaller ones may or may not have.
static Kept what_is_kept(Items shrunk, Items test) {
    enum { SMALL = 16 };
    const Pair *pairs = shrunk.data;
    const Pair *originals = test.data;
    Kept kept = KEPT_ALL;
    for (size_t i = 0; i < test.count; i++) {
        uint32_t bits = originals[i].a | originals[i].b;
        if (!is_of_like_size(pairs[i].a | pairs[i].b, bits) && bits >= SMALL)
            return KEPT_LITTLE;
        kept = bits < SMALL ? KEPT_MOST : kept;
    }
    return kept;
}

static bool has_top_bit(Items items) {
    const Pair *pairs = items.data;
    uint32_t bits = 0;
    for (size_t i = 0; i < items.count; i++)
        bits |= pairs[i].a | pairs[i].b;
    return bits > INT32_MAX;
}

const Tutor XOR_TUTOR = {
    .problem = &XOR_PROBLEM,
    .item_size = sizeof(Pair),
    .write_input = write_input,
    .describe = describe,
    .draw = xor_draw,
    .explain = xor_explain,
    .mistakes = XOR_MISTAKES,
    .what_is_kept = what_is_kept,
    .rare_values = {has_top_bit, "Only inputs with a value from 2^31 up fail. The statement allows "
                                 "such values, but the judge's own data may have none."},
    .sample = "4 6\n6 9\n",
    .tests = XOR_TESTS,
    .generate = xor_generate,
    .max_generated_items = 10000,
    .generated_item_weight = 8,
    .weigh = xor_weigh,
    .simplify = xor_simplify,
};
