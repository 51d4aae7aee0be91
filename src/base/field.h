// A named whole number and its range: one rule, whichever format the number comes in.
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct {
    const char *name;
    int64_t min;
    int64_t max;
} Field;

static inline bool field_allows(const Field *field, int64_t value) {
    return value >= field->min && value <= field->max;
}

// Says that the field is `found`, and what it must be.
void field_refuse(const Field *field, ErrorCode code, const char *found, Error *error);
