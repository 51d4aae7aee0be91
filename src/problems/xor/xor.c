#include "problems/xor/xor.h"

static uint32_t line_of(const void *cases, size_t item) {
    return ((const Pair *)cases)[item].line;
}

const Problem XOR_PROBLEM = {
    .name = "xor",
    .number = "10469",
    .title = "To Carry or not to Carry",
    .items = "pairs",
    .case_size = sizeof(Pair),
    .item_size = sizeof(Pair),
    .line_of = line_of,
    .read_json = xor_read_json,
    .read_text = xor_read_text,
    .write_input = xor_write_input,
    .answer_json = xor_answer_json,
    .answer_text = xor_answer_text,
    .describe = xor_describe,
    .mistakes = XOR_MISTAKES,
    .sample = "4 6\n6 9\n",
    .tests = XOR_TESTS,
    .generate = xor_generate,
    .max_generated_items = 10000,
    .generated_item_weight = 8,
    .weigh = xor_weigh,
    .simplify = xor_simplify,
    .draw = xor_draw,
};
