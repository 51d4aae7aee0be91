// Lines and columns in UTF-8 text whose lines end in LF, CRLF or CR.
#pragma once

#include "base/error.h"

static inline bool is_line_break(char byte) {
    return byte == '\n' || byte == '\r';
}

// Takes the first line off `rest`, with its line break, and returns it without.
Span take_input_line(Span *rest);

// Where `spot` lies in `text`. It reads all the text before the spot.
Place place_in(Span text, const char *spot);
