// Why a request is refused. A function that fails returns false and fills its caller's fault;
// one that runs out of memory returns false and leaves the reason in the arena.
#pragma once

#include "base/quote.h"

// The one list of error codes, each with its HTTP status.
#define FAULT_CODES(X)                                             \
    X(FAULT_INTERNAL_ERROR, "internal_error", 500)                 \
    X(FAULT_EMPTY_BODY, "empty_body", 400)                         \
    X(FAULT_INVALID_JSON, "invalid_json", 400)                     \
    X(FAULT_INVALID_TEXT, "invalid_text", 400)                     \
    X(FAULT_INVALID_PARAMETER, "invalid_parameter", 400)           \
    X(FAULT_INVALID_REQUEST, "invalid_request", 400)               \
    X(FAULT_NOT_FOUND, "not_found", 404)                           \
    X(FAULT_METHOD_NOT_ALLOWED, "method_not_allowed", 405)         \
    X(FAULT_TOO_LARGE, "too_large", 413)                           \
    X(FAULT_UNSUPPORTED_MEDIA_TYPE, "unsupported_media_type", 415) \
    X(FAULT_INVALID_FIELD, "invalid_field", 422)                   \
    X(FAULT_OUT_OF_RANGE, "out_of_range", 422)                     \
    X(FAULT_INVALID_CARD, "invalid_card", 422)                     \
    X(FAULT_WRONG_CARD_COUNT, "wrong_card_count", 422)             \
    X(FAULT_DUPLICATE_CARD, "duplicate_card", 422)                 \
    X(FAULT_REVERSED_BUILDING, "reversed_building", 422)           \
    X(FAULT_OVERLOADED, "overloaded", 503)                         \
    X(FAULT_DRAINING, "draining", 503)

#define FAULT_ENUMERATOR(enumerator, name, status) enumerator,
typedef enum { FAULT_CODES(FAULT_ENUMERATOR) FAULT_CODE_COUNT } FaultCode;
#undef FAULT_ENUMERATOR

// Counted from 1, the column in characters.
typedef struct {
    size_t line;
    size_t column;
} Place;

// Starts as all zeros. The code that knows the rule sets `code` and `detail`; the code that knows
// the format adds where.
typedef struct {
    FaultCode code;
    char detail[640];
    Place place; // line 0 if the fault is in no text
    bool has_pointer;
    char pointer[192];
    bool has_parameter;
    Quoted parameter;
} Fault;

const char *fault_name(FaultCode code);
unsigned fault_status(FaultCode code);

__attribute__((format(printf, 3, 4))) void fault_set(Fault *fault, FaultCode code,
                                                     const char *format, ...);

// Adds to the end of the detail.
__attribute__((format(printf, 2, 3))) void fault_add(Fault *fault, const char *format, ...);

// Sets the fault and is false: `return FAIL(fault, FAULT_NOT_FOUND, "...");`
#define FAIL(fault, ...) (fault_set(fault, __VA_ARGS__), false)
