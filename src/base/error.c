#include "base/error.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#define ERROR_NAME(enumerator, name) name,

const char *error_name(ErrorCode code) {
    static const char *const NAMES[] = {ERROR_CODES(ERROR_NAME)};
    return NAMES[code];
}

void error_set(Error *error, ErrorCode code, const char *format, ...) {
    error->code = code;
    error->advice[0] = '\0';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->detail, sizeof error->detail, format, arguments);
    va_end(arguments);
}

bool fail_with(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!error_is_set(error))
        vsnprintf(error->detail, sizeof error->detail, format, arguments);
    va_end(arguments);
    return false;
}

void error_add(Error *error, const char *format, ...) {
    size_t used = strlen(error->detail);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->detail + used, sizeof error->detail - used, format, arguments);
    va_end(arguments);
}

void error_advise(Error *error, const char *format, ...) {
    size_t used = strlen(error->advice);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->advice + used, sizeof error->advice - used, format, arguments);
    va_end(arguments);
}

void error_advise_remedy(Error *error, const char *before_name, const char *before_value) {
    const Remedy *remedy = &error->remedy;
    if (remedy->count == 0)
        return;

    error_advise(error, " It can be read with");
    for (size_t i = 0; i < remedy->count; i++)
        error_advise(error, "%s %s%s%s%s", list_joint(i, i + 1 == remedy->count, " or"),
                     before_name, remedy->parameter, before_value, remedy->values[i]);
    error_advise(error, ".");
}

bool field_refuse(const Field *field, ErrorCode code, const char *found, Error *error) {
    return FAIL(error, code,
                "\"%s\" is %s; it must be a whole number from %" PRId64 " to %" PRId64 ".",
                field->name, found, field->min, field->max);
}
