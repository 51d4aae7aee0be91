// Reads judge text in which every line is one record of whole numbers.
#pragma once

#include "base/field.h"
#include "codec/text.h"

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

// The caller sets the first three members and leaves the rest zero.
typedef struct {
    TextReader *text;
    const RecordForm *form;
    ColumnOrder order;
    size_t count; // of records read
    int64_t announced_count;
    Place announced_at; // line 0 if there is no count line
} RecordReader;

// Gives a record's values in the order of the form's fields, each within its range. The record's
// line is then `text->line`. The end of a text with no record, or with a wrong count, is a failure.
ReadResult records_next(RecordReader *reader, int64_t values[MAX_RECORD_FIELDS]);
