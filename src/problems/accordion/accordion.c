#include "problems/accordion/accordion.h"

const Problem ACCORDION_PROBLEM = {
    .name = "accordion",
    .items = "decks",
    .case_size = sizeof(Deck),
    .item_size = sizeof(Deck),
    .read_json = accordion_read_json,
    .read_text = accordion_read_text,
    .write_input = accordion_write_input,
    .answer_json = accordion_answer_json,
    .answer_text = accordion_answer_text,
    .describe = accordion_describe,
    .mistakes = ACCORDION_MISTAKES,
    .generate = accordion_generate,
    .max_generated_items = 10000,
    .generated_item_weight = 8000,
};
