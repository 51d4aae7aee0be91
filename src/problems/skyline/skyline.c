#include "problems/skyline/skyline.h"

const char *const FORMATS[] = {[FORMAT_JUDGE] = "judge", [FORMAT_LEETCODE] = "leetcode", NULL};

const char *const ORDERS[] = {"lhr", "lrh", "hlr", "hrl", "rlh", "rhl", NULL};

enum { L = FIELD_LEFT, H = FIELD_HEIGHT, R = FIELD_RIGHT, ORDER_COUNT = 6, OF_LEETCODE = 1 };

// For each of ORDERS.
static const ColumnOrder COLUMN_ORDERS[ORDER_COUNT] = {{{L, H, R}, true}, {{L, R, H}, true},
                                                       {{H, L, R}, true}, {{H, R, L}, true},
                                                       {{R, L, H}, true}, {{R, H, L}, true}};

const ColumnOrder JUDGE_ORDER = {{L, H, R}, .stated = false};

ColumnOrder skyline_order(const Context *context) {
    if (is_leetcode(context))
        return COLUMN_ORDERS[OF_LEETCODE];

    unsigned chosen = context->chosen[OPTION_ORDER];
    return chosen == NOT_CHOSEN ? JUDGE_ORDER : COLUMN_ORDERS[chosen - 1];
}

OrderSet orders_fitting(const int64_t *values, ColumnOrder order) {
    OrderSet fitting = 0;
    for (size_t i = 0; i < ORDER_COUNT; i++) {
        int64_t moved[BUILDING_FIELD_COUNT] = {0};
        for (size_t column = 0; column < BUILDING_FIELD_COUNT; column++)
            moved[COLUMN_ORDERS[i].field_in[column]] = values[order.field_in[column]];

        bool fits = moved[FIELD_LEFT] <= moved[FIELD_RIGHT] && moved[FIELD_HEIGHT] >= 0;
        fitting |= (unsigned)fits << i;
    }
    return fitting;
}

OrderSet order_alone(ColumnOrder order) {
    for (size_t i = 0; i < ORDER_COUNT; i++)
        if (orders_are_equal(COLUMN_ORDERS[i], order))
            return 1U << i;
    return 0;
}

void orders_suggest(OrderSet orders, Error *error) {
    error->remedy = (Remedy){.parameter = "order"};
    for (size_t i = 0; ORDERS[i]; i++)
        if (orders >> i & 1)
            error->remedy.values[error->remedy.count++] = ORDERS[i];
}

void suggest_format(Format format, Remedy *remedy) {
    *remedy = (Remedy){"format", {FORMATS[format]}, 1};
}

static const char *skyline_conflict(const Context *context) {
    unsigned order = context->chosen[OPTION_ORDER];
    if (!is_leetcode(context) || order == NOT_CHOSEN)
        return NULL;
    if (order - 1 == OF_LEETCODE)
        return NULL;

    error_set(context->error, ERROR_INVALID_PARAMETER,
              "The format leetcode has the order %s, not %s. Leave out the order.",
              ORDERS[OF_LEETCODE], ORDERS[order - 1]);
    return "order";
}

static const char *skyline_punctuation(const Context *context) {
    return is_leetcode(context) ? "[]," : NULL;
}

static Items buildings_of(const void *one_case) {
    const City *city = one_case;
    return (Items){city->buildings, city->count};
}

static uint32_t line_of(const void *cases, size_t item) {
    return ((const City *)cases)->lines[item];
}

const Problem SKYLINE_PROBLEM = {
    .name = "skyline",
    .number = "105",
    .alias = {.name = "218", .option = "format", .choice = "leetcode"},
    .title = "The Skyline Problem",
    .items = "buildings",
    .case_size = sizeof(City),
    .items_of = buildings_of,
    .options = {[OPTION_ORDER] = {"order", ORDERS, READS_JSON | READS_TEXT,
                                  "the columns, by the initials of left, height and right"},
                [OPTION_FORMAT] = {"format", FORMATS, READS_TEXT | GENERATES | USES_TESTS,
                                   "leetcode is [[left,right,height],...]"}},
    .conflict = skyline_conflict,
    .recognise = skyline_recognise,
    .advice_on_json = "If the order is left, height, right, send {\"buildings\":[[1,11,5],...]} to "
                      "/skyline. LeetCode's order is left, right, height.",
    .punctuation = skyline_punctuation,
    .line_of = line_of,
    .read_json = skyline_read_json,
    .read_text = skyline_read_text,
    .answer_json = skyline_answer_json,
    .answer_text = skyline_answer_text,
    .max_explained_items = 10000,
};
