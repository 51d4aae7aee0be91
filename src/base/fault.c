#include "base/fault.h"

#include <stdarg.h>
#include <stdio.h>

#define FAULT_NAME(enumerator, name) name,

const char *fault_name(FaultCode code) {
    static const char *const NAMES[] = {FAULT_CODES(FAULT_NAME)};
    return NAMES[code];
}

void fault_set(Fault *fault, FaultCode code, const char *format, ...) {
    fault->code = code;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->detail, sizeof fault->detail, format, arguments);
    va_end(arguments);
}

void fault_add(Fault *fault, const char *format, ...) {
    size_t used = strlen(fault->detail);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->detail + used, sizeof fault->detail - used, format, arguments);
    va_end(arguments);
}
