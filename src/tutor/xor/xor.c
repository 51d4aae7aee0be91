// The xor tutor, with how it writes an input and shows a difference in words and in bits.
#include "tutor/xor/xor.h"

#include <inttypes.h>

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

// A pair in text: its bits above those of the right result and of a program's, and its carries.

enum { LABEL_WIDTH = 10 };

static void draw_bits(const char *label, int64_t value, int width, Buffer *out) {
    buffer_printf(out, "%-*s", LABEL_WIDTH, label);
    for (int bit = width - 1; bit >= 0; bit--)
        buffer_printf(out, "%d%s", (int)((uint64_t)value >> bit & 1), bit % 8 == 0 ? " " : "");
    buffer_printf(out, " %" PRId64 "\n", value);
}

static void xor_draw(Context *context, const void *one_case, Span output, Buffer *out) {
    const Pair *pair = one_case;
    int64_t printed = 0;
    bool is_drawn = take_number(&output, &printed) && printed >= INT32_MIN &&
                    printed <= 2 * (int64_t)UINT32_MAX;
    if (is_drawn && printed == pair_result(pair))
        return;

    uint64_t used = pair->a | pair->b | 0xF;
    if (is_drawn)
        used |= printed < 0 ? UINT32_MAX : (uint64_t)printed;
    int width = 64 - __builtin_clzll(used);
    draw_bits("a", pair->a, width, out);
    draw_bits("b", pair->b, width, out);
    draw_bits("a xor b", pair_result(pair), width, out);
    if (is_drawn)
        draw_bits("yours", printed, width, out);
}

static void xor_explain(Context *context, const void *one_case, Buffer *out) {
    const Pair *pair = one_case;
    buffer_printf(out, "The pair on line %u: %u + %u would be %" PRId64 ".\n", pair->line, pair->a,
                  pair->b, pair_sum(pair));

    for (int bit = 0; bit < 32; bit++)
        if (pair_carries(pair) >> bit & 1)
            buffer_printf(
                out,
                "  Bit %d is 1 in both numbers, so it becomes 0, and its carry of %" PRId64
                " is dropped.\n",
                bit, INT64_C(2) << bit);
    if (pair_carries(pair) == 0)
        buffer_append_text(out, "  No bit is 1 in both numbers, so there is no carry to drop.\n");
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
