// Compares outputs whose values are parted by marks, such as "[[2,10],[3,15]]", and in which white
// space therefore means nothing.
#pragma once

#include "codec/text/compare.h"

typedef struct {
    Span text;
    Span values; // the same, with a space for each mark
} Punctuated;

// `values` lives in the arena, and is empty for want of memory.
Punctuated punctuated_of(Arena *arena, Span text, const char *marks);

// A presentation error is the right values between other marks.
Comparison punctuated_compare(Punctuated expected, Punctuated actual);
