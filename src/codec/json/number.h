// JSON numbers whose spelling cJSON would get wrong. It keeps only a double, in which
// 4294967295.0000001 and 1e-400 look whole, and some versions refuse a number of over 63
// characters. Such a number is respelled as a short one that is whole, and in range, exactly when
// the original is.
#pragma once

#include "base/span.h"

// What a fraction becomes. Nothing this small is ever shown to the client as what it sent.
#define JSON_FRACTION_STAND_IN "1e-300"

enum { JSON_EXACT_DIGITS = 15 }; // a double keeps this many

static inline bool json_number_may_mislead(Span number, bool has_exponent) {
    return number.size > JSON_EXACT_DIGITS ||
           (has_exponent && number.size >= strlen(JSON_FRACTION_STAND_IN));
}

// `number` is valid JSON and `copy` holds the same bytes. A shorter spelling is padded with spaces.
void json_number_respell(Span number, char *copy);
