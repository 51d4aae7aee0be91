// Why a request or an input is refused. A function that fails returns false and fills its caller's
// fault; one that runs out of memory returns false and leaves the reason in the arena.
#pragma once

#include "base/quote.h"

// The one list of error codes.
#define FAULT_CODES(X)                                        \
    X(FAULT_INTERNAL_ERROR, "internal_error")                 \
    X(FAULT_EMPTY_BODY, "empty_body")                         \
    X(FAULT_INVALID_JSON, "invalid_json")                     \
    X(FAULT_INVALID_TEXT, "invalid_text")                     \
    X(FAULT_INVALID_PARAMETER, "invalid_parameter")           \
    X(FAULT_INVALID_REQUEST, "invalid_request")               \
    X(FAULT_NOT_FOUND, "not_found")                           \
    X(FAULT_METHOD_NOT_ALLOWED, "method_not_allowed")         \
    X(FAULT_TOO_LARGE, "too_large")                           \
    X(FAULT_UNSUPPORTED_MEDIA_TYPE, "unsupported_media_type") \
    X(FAULT_INVALID_FIELD, "invalid_field")                   \
    X(FAULT_OUT_OF_RANGE, "out_of_range")                     \
    X(FAULT_INVALID_CARD, "invalid_card")                     \
    X(FAULT_WRONG_CARD_COUNT, "wrong_card_count")             \
    X(FAULT_DUPLICATE_CARD, "duplicate_card")                 \
    X(FAULT_REVERSED_BUILDING, "reversed_building")           \
    X(FAULT_OVERLOADED, "overloaded")                         \
    X(FAULT_DRAINING, "draining")

#define FAULT_ENUMERATOR(enumerator, name) enumerator,
typedef enum { FAULT_CODES(FAULT_ENUMERATOR) FAULT_CODE_COUNT } FaultCode;
#undef FAULT_ENUMERATOR

// Counted from 1, the column in characters.
typedef struct {
    size_t line;
    size_t column;
} Place;

enum { MAX_REMEDY_VALUES = 6 };

// A parameter with which the input could be read. A front end says so in its own terms.
typedef struct {
    const char *parameter;
    const char *values[MAX_REMEDY_VALUES];
    size_t count; // 0 if there is no remedy
} Remedy;

// Starts as all zeros. The code that knows the rule sets `code` and `detail`; the code that knows
// the format adds where; a front end adds advice.
typedef struct {
    FaultCode code;
    char detail[640];
    size_t advice_at; // where in the detail the advice starts, or 0
    Remedy remedy;
    Place place; // line 0 if the fault is in no text
    bool has_pointer;
    char pointer[192];
    bool has_parameter;
    Quoted parameter;
} Fault;

const char *fault_name(FaultCode code);

__attribute__((format(printf, 3, 4))) void fault_set(Fault *fault, FaultCode code,
                                                     const char *format, ...);

// Adds to the end of the detail.
__attribute__((format(printf, 2, 3))) void fault_add(Fault *fault, const char *format, ...);

// The same, for words that hold only in one front end, such as those that name a route.
__attribute__((format(printf, 2, 3))) void fault_advise(Fault *fault, const char *format, ...);

// Advises the remedy, if there is one. With "--" and " ", a value reads "--order lrh".
void fault_advise_remedy(Fault *fault, const char *before_name, const char *before_value);

// Sets the fault and is false: `return FAIL(fault, FAULT_NOT_FOUND, "...");`
#define FAIL(fault, ...) (fault_set(fault, __VA_ARGS__), false)
