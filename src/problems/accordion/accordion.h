// The parts of the accordion problem, as problem.h describes them. A case is a Deck.
#pragma once

#include "problems/accordion/solver.h"
#include "problems/problem.h"

enum { CARDS_PER_LINE = DECK_SIZE / 2 }; // in the judge's input

extern const Problem ACCORDION_PROBLEM;
extern const Mistake ACCORDION_MISTAKES[];
extern const NamedTest ACCORDION_TESTS[];

// As judge output: "2 piles remaining: 51 1" and a newline.
void accordion_write_piles(const Piles *piles, Buffer *out);

bool accordion_read_json(Context *context, const JsonValue *value, void *one_case);
Json *accordion_answer_json(Context *context, const void *one_case);
bool accordion_read_text(Context *context, TextReader *text, Buffer *cases);
void accordion_write_input(Context *context, Items items, Buffer *out);
void accordion_answer_text(Context *context, const void *one_case, Buffer *out);
void accordion_describe(Context *context, const void *cases, size_t count, const Comparison *wrong,
                        Buffer *out);
void accordion_generate(Recipe recipe, Buffer *items);
uint64_t accordion_weigh(const void *item);
void accordion_simplify(Trial *trial);
void accordion_draw(Context *context, const void *one_case, Span output, Buffer *out);
