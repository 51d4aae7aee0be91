// Splits a line of judge text into its values, whether a person or a spreadsheet wrote it.
#pragma once

#include "base/text.h"

typedef struct {
    Span rest;
    bool separated; // by commas or semicolons; otherwise the values are words between blanks
    char separator; // if set, the one that counts in place of those two
} Cells;

Cells cells_of(Span line);

// The same for a line of a table with tabs, in which a cell may be empty or hold spaces.
Cells cells_by_tabs(Span line);

// A tab after a comma or a semicolon is only a blank.
bool has_tabs_between_cells(Span line);

// Gives the next value, without the blanks and quotes around it. A cell may be empty.
bool cells_next(Cells *cells, Span *cell);

size_t cells_count(Cells cells);
