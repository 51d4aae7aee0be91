// A client's bytes, made safe to show: short, valid UTF-8, with nothing in them invisible.
#pragma once

#include "base/span.h"

// Returned by value, so that `quote(word).text` can be an argument to printf.
typedef struct {
    char text[80];
} Quoted;

// Escaped and cut short.
Quoted excerpt(Span bytes);

// The same between double quotes.
Quoted quote(Span bytes);

typedef struct {
    char text[8];
} Glyph;

// Takes the first character off `rest`, in a form that a terminal shows and does not obey. A
// control character, a line break too, becomes one visible sign.
Glyph take_harmless(Span *rest);
