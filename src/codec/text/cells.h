// Cuts a line of text into cells, whether a person or a spreadsheet wrote it.
#pragma once

#include "base/text.h"

// Beside these two, a separator is a comma, a semicolon or a tab. Each of those ends one cell, so a
// cell may be empty or hold spaces.
enum {
    BLANKS = ' ', // any run of spaces and tabs
    COMMA_OR_SEMICOLON = '&',
};

typedef struct {
    Span rest; // its data is NULL after the last cell
    char separator;
} Cells;

static inline Cells cells_at(Span line, char separator) {
    return (Cells){line, separator};
}

// For a line whose separator is not known: commas and semicolons if it has any, and else blanks.
// Empty cells at its end are dropped, and so are quotes around the whole of it.
Cells cells_of(Span line);

// Passes over the blanks before a cell, unless a tab may end an empty cell.
static inline Span skip_to_cell(Span text, char separator) {
    return separator == '\t' ? text : skip_blanks(text);
}

// Gives the next cell, without the blanks and quotes around it.
bool cells_next(Cells *cells, Span *cell);

size_t cells_count(Cells cells);

Span without_empty_cells_at_end(Span line);

// Also drops the blanks around it.
Span without_quotes(Span cell);

// By RFC 4180, a cell in double quotes may hold a separator, and has each quote in it twice. This
// is the size of such a cell with its quotes, or 0 if the text does not start with one.
size_t quoted_size(Span text);
