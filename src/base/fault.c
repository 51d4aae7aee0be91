#include "base/fault.h"

#include <stdarg.h>
#include <stdio.h>

#define FAULT_ROW(enumerator, name, status) {name, status},
static const struct {
    const char *name;
    unsigned status;
} FAULTS[] = {FAULT_CODES(FAULT_ROW)};

const char *fault_name(FaultCode code) {
    return FAULTS[code].name;
}

unsigned fault_status(FaultCode code) {
    return FAULTS[code].status;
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
