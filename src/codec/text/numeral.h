// What a value in judge text spells, as a number.
#pragma once

#include "base/error.h"

typedef enum {
    NUMERAL_NONE,     // no number at all
    NUMERAL_WHOLE,    // 4, +4, -4, 007, 4.0
    NUMERAL_HUGE,     // whole, but past 63 bits
    NUMERAL_FRACTION, // 4.5
    NUMERAL_EXPONENT, // 4E+09, which a spreadsheet may have rounded
    NUMERAL_GROUPED,  // 1.000, which may be one or a thousand
} NumeralKind;

typedef struct {
    NumeralKind kind;
    int64_t value; // of a whole number
} Numeral;

Numeral numeral_of(Span text);

// Whether the numeral, spelled as `text`, is a whole number that the field allows.
MUST_CHECK bool numeral_fits(Numeral numeral, Span text, const Field *field, Error *error);
