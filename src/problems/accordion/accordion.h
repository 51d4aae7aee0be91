// The parts of the accordion problem, as problem.h describes them. A case is a Deck.
#pragma once

#include "problems/accordion/solver.h"
#include "problems/problem.h"

enum { CARDS_PER_LINE = DECK_SIZE / 2 }; // in the judge's input

extern const Problem ACCORDION_PROBLEM;

// As judge output: "2 piles remaining: 51 1" and a newline.
void accordion_write_piles(const Piles *piles, Buffer *out);

MUST_CHECK bool accordion_read_json(Context *context, const JsonValue *value, void *one_case);
void accordion_answer_json(Context *context, const void *cases, size_t count, Json **answers);
MUST_CHECK bool accordion_read_text(Context *context, TextReader *text, Buffer *cases);
void accordion_answer_text(Context *context, const void *cases, size_t count, Buffer *out);
