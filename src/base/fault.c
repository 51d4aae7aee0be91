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
    fault->advice_at = 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->detail, sizeof fault->detail, format, arguments);
    va_end(arguments);
}

__attribute__((format(printf, 2, 0))) static void add(Fault *fault, const char *format,
                                                      va_list arguments) {
    size_t used = strlen(fault->detail);
    vsnprintf(fault->detail + used, sizeof fault->detail - used, format, arguments);
}

void fault_add(Fault *fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(fault, format, arguments);
    va_end(arguments);
}

void fault_advise(Fault *fault, const char *format, ...) {
    if (fault->advice_at == 0)
        fault->advice_at = strlen(fault->detail);
    va_list arguments;
    va_start(arguments, format);
    add(fault, format, arguments);
    va_end(arguments);
}

void fault_advise_remedy(Fault *fault, const char *before_name, const char *before_value) {
    const Remedy *remedy = &fault->remedy;
    for (size_t i = 0; i < remedy->count; i++) {
        bool is_last = i + 1 == remedy->count;
        const char *joint = is_last ? " or" : ",";
        fault_advise(fault, "%s %s%s%s%s%s", i == 0 ? " It can be read with" : joint, before_name,
                     remedy->parameter, before_value, remedy->values[i], is_last ? "." : "");
    }
}
