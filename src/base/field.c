#include "base/field.h"

#include <inttypes.h>

void field_refuse(const Field *field, ErrorCode code, const char *found, Error *error) {
    error_set(error, code,
              "\"%s\" is %s; it must be a whole number from %" PRId64 " to %" PRId64 ".",
              field->name, found, field->min, field->max);
}
