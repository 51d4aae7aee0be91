// A parsed JSON value, and the walk over those within it. cJSON takes 64 bytes for each value, so a
// long array or object stays text, and cJSON parses its children one at a time as they are reached.
#pragma once

#include "base/error.h"

// A value and the way to it, from which an error's pointer is made. It must not outlive its parent.
typedef struct JsonValue {
    const struct cJSON *node; // NULL for a missing field, or past the end
    const struct JsonValue *parent;
    const char *key; // NULL in an array
    size_t index;

    // Set for a long array or object, whose node has only its type.
    const struct LongContainer *unparsed;

    // The rest is for the walk over a long parent.
    Span text;                              // the whole JSON text
    const char *next;                       // the text after this value
    const struct LongContainer *long_ahead; // the parent's next child that is long; or NULL
    char *scratch; // in an array, each element replaces the one before here
} JsonValue;

// `text` must be followed by a NUL, and last as long as the values. They live in the arena given
// to json_use_arena.
MUST_CHECK bool json_parse(Span text, size_t max_values, JsonValue *root, Error *error);

// for (JsonValue item = json_first(array); item.node; json_advance(&item))
//
// An element lasts until the next, and an object's member for good. The walk ends early if memory
// runs out, which the arena then shows.
JsonValue json_first(const JsonValue *container);
void json_advance(JsonValue *item);
size_t json_length(const JsonValue *array);
