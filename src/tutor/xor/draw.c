// A pair in text: its bits above those of the right result and of a program's, and its carries.
#include "tutor/xor/xor.h"

#include <inttypes.h>

enum { LABEL_WIDTH = 10 };

static void draw_bits(const char *label, int64_t value, int width, Buffer *out) {
    buffer_printf(out, "%-*s", LABEL_WIDTH, label);
    for (int bit = width - 1; bit >= 0; bit--)
        buffer_printf(out, "%d%s", (int)((uint64_t)value >> bit & 1), bit % 8 == 0 ? " " : "");
    buffer_printf(out, " %" PRId64 "\n", value);
}

void xor_draw(Context *context, const void *one_case, Span output, Buffer *out) {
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

void xor_explain(Context *context, const void *one_case, Buffer *out) {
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
