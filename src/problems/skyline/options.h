// The options that say how a city is written, and the ones to suggest when it cannot be read.
#pragma once

#include "codec/text/records.h"
#include "problems/context.h"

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

// What is asked of triples and lines.
ColumnOrder skyline_order(const Context *context);

// A bit for each of ORDERS.
typedef unsigned OrderSet;
#define EVERY_ORDER (~0U)

// The orders in which a building's values, which were read in `order`, would be valid.
OrderSet orders_fitting(const int64_t *values, ColumnOrder order);

// Makes them the error's remedy.
void orders_suggest(OrderSet orders, Error *error);
