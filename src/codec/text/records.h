// Reads judge text in which every line is one record of whole numbers.
#pragma once

#include "base/decimal.h"
#include "base/field.h"
#include "codec/text/lines.h"

enum { MAX_RECORD_FIELDS = 3 };

typedef struct {
    const char *name; // of one record, such as "pair"
    const char *example;
    const Field *fields;
    size_t field_count;
    bool may_be_counted; // a first line may hold the number of records
    // Set where a header may order the columns: a word that marks a line as a title, not a header.
    const char *topic;
} RecordForm;

typedef struct {
    uint8_t field_in[MAX_RECORD_FIELDS]; // by column
    bool stated;                         // by the caller or by a header, rather than assumed
} ColumnOrder;

// The caller sets `text` and `order`, and leaves the rest zero.
typedef struct {
    TextReader *text;
    ColumnOrder order;
    const RecordForm *form;
    size_t count; // of records read
    bool has_header;
    int64_t announced_count;
    Place announced_at; // line 0 if there is no count line
} RecordReader;

ReadResult records_read_tolerantly(RecordReader *reader, int64_t *values);

// The fast path: digits, single spaces, a line break. It takes nothing unless all is in order, so
// every fault, and the last few lines, are left for the tolerant path.
static inline bool records_take_clean(const RecordForm *form, RecordReader *reader,
                                      int64_t *values) {
    const char *next = reader->text->rest.data;
    if (reader->text->rest.size < form->field_count * (DECIMAL_SCAN_SIZE + 1))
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
    return text_take_clean_line(reader->text, next);
}

// Gives a record's values in the order of the form's fields, each within its range. The record's
// line is then `text->line`. The end of a text with no record, or with a wrong count, is a failure.
// It is inline so that the compiler can fit the fast path to the form.
static inline ReadResult records_next(const RecordForm *form, RecordReader *reader,
                                      int64_t *values) {
    reader->form = form;
    ReadResult result = records_take_clean(form, reader, values)
                            ? READ_ONE
                            : records_read_tolerantly(reader, values);
    reader->count += result == READ_ONE;
    return result;
}
