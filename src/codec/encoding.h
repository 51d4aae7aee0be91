// Turns a body or a part into UTF-8 with no byte-order mark.
#pragma once

#include "base/arena.h"
#include "base/span.h"

typedef enum { ENCODING_UTF8, ENCODING_UTF8_WITH_MARK, ENCODING_UTF16 } Encoding;

typedef struct {
    Span text; // within the given bytes, or in the arena and followed by a NUL
    Encoding encoding;
} Decoded;

// If memory runs out, the text is cut short. Bad UTF-8 stays, and bad UTF-16 becomes a byte that is
// not UTF-8, so that whoever reads the text refuses both alike, with a line and a column.
Decoded decode(Arena *arena, Span bytes);
