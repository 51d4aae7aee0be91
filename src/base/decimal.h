// Whole numbers to and from decimal digits, without the cost of stdio or the locale.
#pragma once

#include "base/span.h"

#include <stdint.h>

enum { DECIMAL_MAX_SIZE = 20 }; // "-9223372036854775808"

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

// Writes no NUL, and returns the end of the digits. `out` has room for DECIMAL_MAX_SIZE bytes.
char *decimal_write(char *out, int64_t value);

// Reads text that is all digits. A value too large for the type reads as INT64_MAX.
bool decimal_read(Span digits, int64_t *value);
