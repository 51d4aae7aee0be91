// The options that say how a city is written, and the ones to suggest when it cannot be read.
#pragma once

#include "codec/text/records.h"
#include "problems/context.h"

enum { OPTION_ORDER };

// Such as "lrh": the initials of the fields, by column. Ended by NULL.
extern const char *const ORDERS[];

// What is asked of triples and lines.
ColumnOrder skyline_order(const Context *context);

// A bit for each of ORDERS.
typedef unsigned OrderSet;
#define EVERY_ORDER (~0U)

// The orders in which a building's values, which were read in `order`, would be valid.
OrderSet orders_fitting(const int64_t *values, ColumnOrder order);

// Makes them the fault's remedy.
void orders_suggest(OrderSet orders, Fault *fault);
