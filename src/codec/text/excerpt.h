// The two lines at a difference, cut so that they can be shown one above the other.
#pragma once

#include "codec/text/compare.h"

typedef struct {
    const char *text; // valid UTF-8, in the arena; NULL if this side has no such line
    size_t before;    // the characters before the difference
} Excerpt;

typedef struct {
    Excerpt expected;
    Excerpt actual;
} Excerpts;

// Each has at most `length` characters. If either is cut at the front, both start at one token.
Excerpts excerpts_of(Arena *arena, const Comparison *comparison, size_t length);

// Any bytes as a C string in UTF-8. A NUL, or a byte that is not UTF-8, becomes U+FFFD.
const char *showable_string(Arena *arena, Span bytes);
