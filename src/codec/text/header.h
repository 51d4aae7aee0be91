// A line that names the columns of the records below it, such as "left right height".
#pragma once

#include "codec/text/records.h"

// Whether the words are just the form's fields or their initials, and if so in what order.
bool header_read(const RecordForm *form, Cells words, ColumnOrder *order);

// Looks at a title or comment before the first record. A header sets the reader's order. One that
// contradicts it fails, and so does a line that may be a header in words we do not know.
bool header_apply(RecordReader *reader, const Line *line, Cells words);

typedef struct {
    char text[64];
} ColumnNames;

// Such as "left height right".
ColumnNames header_names(const RecordForm *form, ColumnOrder order);
