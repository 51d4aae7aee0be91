#include "base/field.h"

#include <inttypes.h>

void field_refuse(const Field *field, FaultCode code, const char *found, Fault *fault) {
    fault_set(fault, code,
              "\"%s\" is %s; it must be a whole number from %" PRId64 " to %" PRId64 ".",
              field->name, found, field->min, field->max);
}
