#include "problems/accordion/accordion.h"

static uint32_t line_of(const void *cases, size_t item) {
    return ((const Deck *)cases)[item].line;
}

const Problem ACCORDION_PROBLEM = {
    .name = "accordion",
    .number = "127",
    .alias = {.name = "accordian"}, // as the judge spells it
    .title = "\"Accordian\" Patience",
    .items = "decks",
    .case_size = sizeof(Deck),
    .line_of = line_of,
    .read_json = accordion_read_json,
    .read_text = accordion_read_text,
    .answer_json = accordion_answer_json,
    .answer_text = accordion_answer_text,
};
