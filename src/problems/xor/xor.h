// The parts of the xor problem, as problem.h describes them. A case is a Pair.
#pragma once

#include "problems/problem.h"
#include "problems/xor/solver.h"

extern const Problem XOR_PROBLEM;
extern const Mistake XOR_MISTAKES[];
extern const NamedTest XOR_TESTS[];

bool xor_read_json(Context *context, const JsonValue *value, void *one_case);
Json *xor_answer_json(Context *context, const void *one_case);
bool xor_read_text(Context *context, TextReader *text, Buffer *cases);
void xor_write_input(Context *context, Items items, Buffer *out);
void xor_answer_text(Context *context, const void *one_case, Buffer *out);
void xor_describe(Context *context, const void *cases, size_t count, const Comparison *wrong,
                  Buffer *out);
void xor_generate(Recipe recipe, Buffer *items);
uint64_t xor_weigh(const void *item);
void xor_simplify(Trial *trial);
void xor_draw(Context *context, const void *one_case, Span output, Buffer *out);
