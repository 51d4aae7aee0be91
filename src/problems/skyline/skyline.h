// The parts of the skyline problem, as problem.h describes them. A case is a City.
#pragma once

#include "codec/text/records.h"
#include "problems/problem.h"
#include "problems/skyline/solver.h"

// The judge's statement, which is narrower than what we read.
enum { JUDGE_MIN_VALUE = 1, JUDGE_MAX_VALUE = 9999, JUDGE_MAX_BUILDINGS = 5000 };

typedef struct {
    const Building *buildings;
    size_t count;
    const uint32_t *lines; // each building's; NULL for a city from JSON
} City;

extern const Problem SKYLINE_PROBLEM;

// As judge output.
void skyline_write_points(const Point *points, size_t count, Buffer *out);
void skyline_write_outline(Arena *arena, const Building *buildings, size_t count, Buffer *out);

bool skyline_recognise(Span text, Remedy *remedy);
MUST_CHECK bool skyline_read_json(Context *context, const JsonValue *value, void *one_case);
void skyline_answer_json(Context *context, const void *cases, size_t count, Json **answers);
MUST_CHECK bool skyline_read_text(Context *context, TextReader *text, Buffer *cases);
void skyline_answer_text(Context *context, const void *cases, size_t count, Buffer *out);

// The options that say how a city is written, and the ones to suggest when it cannot be read.
enum { OPTION_ORDER, OPTION_FORMAT };

typedef enum { FORMAT_JUDGE, FORMAT_LEETCODE } Format;

// By Format, and ended by NULL.
extern const char *const FORMATS[];

static inline bool is_leetcode(const Context *context) {
    return context->chosen[OPTION_FORMAT] == FORMAT_LEETCODE + 1;
}

void suggest_format(Format format, Remedy *remedy);

// Such as "lrh": the initials of the fields, by column. Ended by NULL.
extern const char *const ORDERS[];

extern const ColumnOrder JUDGE_ORDER;

// The order of the values in a JSON triple or a line, by the options.
ColumnOrder skyline_order(const Context *context);

// A bit for each of ORDERS.
typedef unsigned OrderSet;
#define EVERY_ORDER (~0U)

// The orders in which a building's values, which were read in `order`, would be valid.
OrderSet orders_fitting(const int64_t *values, ColumnOrder order);

OrderSet order_alone(ColumnOrder order);

// Makes them the error's remedy.
void orders_suggest(OrderSet orders, Error *error);

Doubt skyline_doubt_about(Span text, bool is_comment);

MUST_CHECK bool leetcode_read(Context *context, TextReader *text, Buffer *cases);
void leetcode_write_answer(Arena *arena, const City *city, Buffer *out);

// Refuses the first of the `suspects` that holds the sums of two or more rows directly above it.
// They are indexes of buildings, as size_t, in rising order. It takes linear time.
MUST_CHECK bool city_check_sums(Context *context, City city, Items suspects);
