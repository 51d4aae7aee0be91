// Why a request, an input or a command is refused. A function that fails returns false and fills
// its caller's error; one that runs out of memory returns false and leaves the reason in the arena.
#pragma once

#include "base/quote.h"

// The one list of error codes.
#define ERROR_CODES(X)                                        \
    X(ERROR_INTERNAL_ERROR, "internal_error")                 \
    X(ERROR_EMPTY_BODY, "empty_body")                         \
    X(ERROR_INVALID_JSON, "invalid_json")                     \
    X(ERROR_INVALID_TEXT, "invalid_text")                     \
    X(ERROR_INVALID_PARAMETER, "invalid_parameter")           \
    X(ERROR_INVALID_REQUEST, "invalid_request")               \
    X(ERROR_NOT_FOUND, "not_found")                           \
    X(ERROR_METHOD_NOT_ALLOWED, "method_not_allowed")         \
    X(ERROR_TOO_LARGE, "too_large")                           \
    X(ERROR_UNSUPPORTED_MEDIA_TYPE, "unsupported_media_type") \
    X(ERROR_INVALID_FIELD, "invalid_field")                   \
    X(ERROR_OUT_OF_RANGE, "out_of_range")                     \
    X(ERROR_INVALID_CARD, "invalid_card")                     \
    X(ERROR_WRONG_CARD_COUNT, "wrong_card_count")             \
    X(ERROR_DUPLICATE_CARD, "duplicate_card")                 \
    X(ERROR_REVERSED_BUILDING, "reversed_building")           \
    X(ERROR_OVERLOADED, "overloaded")                         \
    X(ERROR_DRAINING, "draining")

#define ERROR_ENUMERATOR(enumerator, name) enumerator,
typedef enum { ERROR_CODES(ERROR_ENUMERATOR) ERROR_CODE_COUNT } ErrorCode;
#undef ERROR_ENUMERATOR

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
    ErrorCode code;
    Remedy remedy;
    Place place; // line 0 if the error is in no text
    // For an error in a string of several items: what an item is called, such as "card"; or NULL.
    const char *item_name;
    size_t item_index;
    bool has_pointer;
    bool has_parameter;
    Quoted parameter;
    char pointer[192];
    char detail[1024];
    char advice[320]; // sentences that follow the detail, each with a space before it
} Error;

// Has the effect of setting it to all zeros, but is quick enough to do for every request.
static inline void error_clear(Error *error) {
    memset(error, 0, offsetof(Error, parameter));
    *error->parameter.text = *error->pointer = *error->detail = *error->advice = '\0';
}

const char *error_name(ErrorCode code);

__attribute__((format(printf, 3, 4))) void error_set(Error *error, ErrorCode code,
                                                     const char *format, ...);

// Adds to the end of the detail.
__attribute__((format(printf, 2, 3))) void error_add(Error *error, const char *format, ...);

// Adds to the advice: words that are true in one front end only, such as those that name a route.
__attribute__((format(printf, 2, 3))) void error_advise(Error *error, const char *format, ...);

// Advises the remedy, if there is one. With "--" and " ", a value reads "--order lrh".
void error_advise_remedy(Error *error, const char *before_name, const char *before_value);

// Sets the error and is false: `return FAIL(error, ERROR_NOT_FOUND, "...");`
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)

// For a failure that no route can meet, and that therefore has no code. Of several reasons the
// first stays, since the others follow from it. Returns false.
__attribute__((format(printf, 2, 3))) bool fail_with(Error *error, const char *format, ...);

static inline bool error_is_set(const Error *error) {
    return *error->detail != '\0';
}

// What goes before the space in front of an item in a list such as "a, b and c".
static inline const char *list_joint(size_t index, bool is_last, const char *before_last) {
    if (index == 0)
        return "";
    return is_last ? before_last : ",";
}

// A named whole number and its range: one rule, whichever format the number comes in.
typedef struct {
    const char *name;
    int64_t min;
    int64_t max;
} Field;

static inline bool field_allows(const Field *field, int64_t value) {
    return value >= field->min && value <= field->max;
}

// Says that the field is `found`, and what it must be. Returns false.
bool field_refuse(const Field *field, ErrorCode code, const char *found, Error *error);
