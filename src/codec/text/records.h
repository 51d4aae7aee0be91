// Reads judge text in which every line is one record of whole numbers. A record's values come in
// the order of the form's fields, each within its range, and its line is then `text->line`.
#pragma once

#include "base/decimal.h"
#include "codec/text/leading.h"

typedef struct {
    TextReader *text;
    const RecordForm *form;
    ColumnOrder order;

    // Its own, from here on.
    size_t count;   // of records read
    bool has_label; // the last of them, in a column that is ignored; a first cell counts even if
                    // empty
    bool has_header;
    ColumnOrder refused_order; // of a first header that goes against the caller's order
    Heading table;             // a header with more columns, if the records have them too
    Line unclear_header;       // the first line that may name the columns
    bool lacks_order;          // so that line was refused
    Line pending_header;       // the line of `heading`, until a record comes
    Heading heading;
} RecordReader;

// The next line that is meant as data. The end of a text with no record is a failure.
ReadResult records_find_line(RecordReader *reader, Line *line);

MUST_CHECK bool records_read_line(RecordReader *reader, const Line *line, int64_t *values);

// The fast path: digits, single spaces, a line break. It takes nothing unless all is in order, and
// leaves the first and the last records too. With `form` a constant, the compiler fits it to that.
static inline bool records_take_clean(const RecordForm *form, RecordReader *reader,
                                      int64_t *values) {
    const char *next = reader->text->rest.data;
    if (reader->count == 0 || reader->table.width > 0 ||
        reader->text->rest.size < form->field_count * (DECIMAL_SCAN_SIZE + 1))
        return false;
    for (size_t column = 0; column < form->field_count; column++) {
        if (column > 0 && *next++ != ' ')
            return false;
        uint64_t value;
        unsigned digits = decimal_scan(next, &value);
        size_t field = reader->order.field_in[column];
        if (digits == 0 || !field_allows(&form->fields[field], (int64_t)value))
            return false;
        values[field] = (int64_t)value;
        next += digits;
    }
    bool is_taken = text_take_clean_line(reader->text, next);
    reader->count += is_taken;
    return is_taken;
}
