// The buildings of a judge text, one by one. Since the text is one city, it may also start with
// their count, or list them in brackets as the statement does: "(2,7,6), (4,9,8)".
#pragma once

#include "codec/text/records.h"

typedef struct {
    RecordReader records;
    Line listing; // a line with brackets, whose cells are those still to come
    int64_t announced_count;
    Place announced_at; // line 0 if there is no count line
} Rows;

Rows rows_open(TextReader *text, ColumnOrder order);

// Gives a building's values in the order of BUILDING_FIELDS.
ReadResult rows_next(Rows *rows, int64_t *values);
