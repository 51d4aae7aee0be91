// The lines before the first record. A word is a run of letters and digits.
//
// 1. A line with a record's number of cells, whose words are only numbers, hex digits, single
//    letters or words such as "NaN", is a damaged record. Different letters alone, "a b", are not.
// 2. Any other line is a title if its first word starts with a letter, and it holds at most one run
//    of digits and no cell that is a number. Titles and comments are skipped.
// 3. Where columns may be ordered, the fields' names or initials in a row state their order. Any
//    but the default order needs a plain list of them. If they are cells of a header as wide as the
//    records, its other columns are ignored.
// 4. Where no order is stated, a line that may name the columns is refused: one with as many cells
//    or more, with two words for columns, or with as many other words.
#pragma once

#include "base/error.h"
#include "codec/text/lines.h"

enum { MAX_RECORD_FIELDS = 3 };

typedef struct {
    const char *name; // of one record, such as "pair"
    const char *example;
    const Field *fields;
    size_t field_count;
    const NoteKind *blank_line;
    // These are set where columns may be ordered.
    const char *topic;            // a word that marks a title
    const char *column_words[13]; // beside the fields' initials; ended by NULL
} RecordForm;

typedef struct {
    uint8_t field_in[MAX_RECORD_FIELDS]; // by column
    bool stated;                         // by the caller or by a header, rather than assumed
} ColumnOrder;

// What a title or a comment says of the columns.
typedef struct {
    ColumnOrder in_a_row; // rule 3; each order is stated only if it is there
    bool is_plain_list;   // at most a label with a colon is before those names, and units after
    ColumnOrder in_cells;
    uint64_t named_cells; // a bit for each
    size_t width;
    bool may_name_columns; // rule 4
    char separator;        // of its cells, unless they are words
} Heading;

bool line_is_title(const Line *line, size_t field_count);

// Skips a title. After a record it fails instead, for what follows is probably not input.
bool title_skip(TextReader *reader, const Line *line, bool after_record, const char *record_name);

Heading heading_of(const RecordForm *form, Cells cells);
