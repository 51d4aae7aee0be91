// Reads judge text in which every row is one record of whole numbers. It has three steps:
//
// 1. The lines above the first record give a layout (layout.c).
// 2. A row is cut by that layout, once, so the time is linear (rows.c).
// 3. A cell becomes a number, or an error with its place (numeral.c).
//
// A record's values come in the order of the form's fields, each within its range.
#pragma once

#include "base/decimal.h"
#include "codec/text/layout.h"
#include "codec/text/lines.h"

// How likely it is that a line above the data names the columns, though it is no header.
typedef enum { DOUBT_NONE, DOUBT_SOME, DOUBT_STRONG } Doubt;

typedef struct {
    const char *name; // of one record, such as "pair"
    const char *example;
    const Field *fields;
    size_t field_count;
    const NoteKind *blank_line;
    // Set for a form whose columns may come in any order. Only such a form has headers.
    Doubt (*doubt_about)(Span words, bool is_comment);
} RecordForm;

// Starts with `text`, `form` and `layout.order` set.
typedef struct {
    TextReader *text;
    const RecordForm *form;
    Layout layout;
    size_t header_line;        // 0 if there is no header
    ColumnOrder refused_order; // of a header that goes against the caller's order
    Doubt doubt;               // the strongest about any line above the first record
    Line doubtful_line;

    size_t count;         // of the records read so far
    size_t line;          // where the last record starts
    bool has_label;       // it has text in another column, or its first column is another one
    char plain_separator; // the byte between its values; 0 before the first record
} RecordReader;

// The next line that is meant as data. The end of a text with no record is a failure.
ReadResult records_find_line(RecordReader *reader, Line *line);

// Reads `row`, which is the line's text or a part of it, as the next record.
MUST_CHECK bool records_read_row(RecordReader *reader, const Line *line, Span row, int64_t *values);

// Whether a line under a header with other columns has a number in each field's cell.
bool row_would_be_valid(const RecordReader *reader, Span row);

// Such as "left height right".
Quoted column_names(const RecordForm *form, ColumnOrder order);

// Adds to the error what a line must hold. Returns false.
bool add_what_a_line_holds(const RecordReader *reader);

// Both return the end of the number at `next`, or NULL if there is none.
ALWAYS_INLINE const char *scan_digits(const char *next, const char *end, int64_t *value) {
    uint64_t size = 0;
    unsigned digits = end - next > DECIMAL_SCAN_SIZE ? decimal_scan(next, &size) : 0;
    *value = (int64_t)size;
    return digits > 0 ? next + digits : NULL;
}

ALWAYS_INLINE const char *scan_plain_number(const char *next, const char *end, int64_t *value) {
    if (is_digit(*next))
        return scan_digits(next, end, value);

    while (*next == ' ')
        next++;
    bool is_negative = *next == '-';
    next = scan_digits(next + is_negative, end, value);
    *value = is_negative ? -*value : *value;
    return next;
}

// For a cell of another column. Returns the end of its digits, or NULL if it starts with none.
static inline const char *skip_plain_cell(const char *next) {
    const char *start = next;
    while (is_digit(*next))
        next++;
    return next > start ? next : NULL;
}

// The quick form of step 2, for a row of plain numbers with the separator of the row before. It
// takes nothing unless all is in order, and leaves every other row to records_read_row. With `form`
// a constant, the compiler fits the loop to it.
ALWAYS_INLINE bool records_take_plain(const RecordForm *form, RecordReader *reader,
                                      int64_t *values) {
    const Layout *layout = &reader->layout;
    const char *next = reader->text->rest.data;
    const char *end = span_end(reader->text->rest);
    char separator = reader->plain_separator;
    if (!separator)
        return false;

#pragma GCC unroll 3
    for (size_t i = 0; i < form->field_count; i++) {
        if (i > 0 && *next++ != separator)
            return false;
        for (size_t others = layout->others_before[i]; others > 0; others--) {
            next = skip_plain_cell(next);
            if (!next || *next++ != separator)
                return false;
        }

        size_t field = layout->order.field_in[i];
        next = scan_plain_number(next, end, &values[field]);
        if (!next || !field_allows(&form->fields[field], values[field]))
            return false;
    }

    for (size_t others = layout->others_before[form->field_count]; others > 0; others--)
        if (*next++ != separator || !(next = skip_plain_cell(next)))
            return false;
    while (*next == ' ' || *next == separator)
        next++;
    if (!text_take_clean_line(reader->text, next))
        return false;

    reader->count++;
    reader->line = reader->text->line;
    reader->has_label = layout->width > 0;
    return true;
}
