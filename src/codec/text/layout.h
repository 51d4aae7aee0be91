// How the rows of a text are cut, and which cell holds which field. A header gives all of that.
// Without one, the first record gives the separator.
#pragma once

#include "base/error.h"
#include "codec/text/cells.h"

enum { MAX_RECORD_FIELDS = 3 };

typedef struct {
    uint8_t field_in[MAX_RECORD_FIELDS]; // for each value of a record, from left to right
    bool stated;                         // by the caller or by a header, rather than assumed
} ColumnOrder;

typedef struct {
    ColumnOrder order;
    char separator;  // see cells.h; 0 while it is not known
    bool joins_tabs; // a run of tabs is one separator, as it is where no header has tabs

    // For a header that has other columns beside the fields. Otherwise all of these are 0.
    size_t width;
    size_t others_before[MAX_RECORD_FIELDS + 1]; // each value; the last is for the end of the row
    bool has_unnamed_column;                     // apart from the first
} Layout;

// Reads a line as a header, which names each of the three fields once. False if it is none.
bool layout_of_header(Span line, const Field fields[MAX_RECORD_FIELDS], Layout *layout);

// The separator of a title with two cells, such as "a;b"; or 0.
char separator_of_two_names(Span line);

// A line of words without the quotes and empty cells that a spreadsheet adds, and without the "#"
// of a comment.
Span words_of(Span line);

// The field that a word names in full or by its initial, or MAX_RECORD_FIELDS.
uint8_t field_named(const Field fields[MAX_RECORD_FIELDS], Span word);

static inline bool orders_are_equal(ColumnOrder one, ColumnOrder other) {
    return memcmp(one.field_in, other.field_in, sizeof one.field_in) == 0;
}
