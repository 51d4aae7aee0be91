#include "problems/skyline/skyline.h"

enum { ORDER_LHR, ORDER_LRH };
static const char *const ORDERS[] = {[ORDER_LHR] = "lhr", [ORDER_LRH] = "lrh"};
static const Option ORDER = {"order", ORDERS, COUNT_OF(ORDERS)};

ColumnOrder skyline_order(const Context *context) {
    if (context->option == ORDER_LRH)
        return (ColumnOrder){{FIELD_LEFT, FIELD_RIGHT, FIELD_HEIGHT}, true};
    return (ColumnOrder){{FIELD_LEFT, FIELD_HEIGHT, FIELD_RIGHT},
                         context->option != OPTION_NOT_GIVEN};
}

static size_t count_buildings(const void *one_case) {
    return ((const City *)one_case)->count;
}

const Problem SKYLINE_PROBLEM = {
    .name = "skyline",
    .items = "buildings",
    .case_size = sizeof(City),
    .option = &ORDER,
    .read_json = skyline_read_json,
    .read_text = skyline_read_text,
    .answer_json = skyline_answer_json,
    .answer_text = skyline_answer_text,
    .count_items = count_buildings,
    .max_explained_items = 10000,
    .describe = skyline_describe,
    .mistakes = SKYLINE_MISTAKES,
    .generate = skyline_generate,
    .max_generated_items = JUDGE_MAX_BUILDINGS,
    .generated_item_weight = 12,
};
