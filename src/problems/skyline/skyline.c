#include "problems/skyline/skyline.h"

enum { OPTION_ORDER };
enum { ORDER_LHR = 1, ORDER_LRH };
static const char *const ORDERS[] = {"lhr", "lrh", NULL};

ColumnOrder skyline_order(const Context *context) {
    unsigned order = context->chosen[OPTION_ORDER];
    if (order == ORDER_LRH)
        return (ColumnOrder){{FIELD_LEFT, FIELD_RIGHT, FIELD_HEIGHT}, true};
    return (ColumnOrder){{FIELD_LEFT, FIELD_HEIGHT, FIELD_RIGHT}, order != NOT_CHOSEN};
}

static Items buildings_of(const void *one_case) {
    const City *city = one_case;
    return (Items){city->buildings, city->count};
}

const Problem SKYLINE_PROBLEM = {
    .name = "skyline",
    .items = "buildings",
    .case_size = sizeof(City),
    .item_size = sizeof(Building),
    .items_of = buildings_of,
    .options = {[OPTION_ORDER] = {"order", ORDERS, READS_JSON | READS_TEXT}},
    .read_json = skyline_read_json,
    .read_text = skyline_read_text,
    .write_input = skyline_write_input,
    .answer_json = skyline_answer_json,
    .answer_text = skyline_answer_text,
    .max_explained_items = 10000,
    .describe = skyline_describe,
    .mistakes = SKYLINE_MISTAKES,
    .generate = skyline_generate,
    .max_generated_items = JUDGE_MAX_BUILDINGS,
    .generated_item_weight = 12,
};
