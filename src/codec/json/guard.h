// Checks JSON before cJSON sees it. cJSON accepts much that is not JSON, cuts a string short at a
// NUL or a bad escape, gives no reason for a refusal, and allocates without bound. The guard yields
// no value. It only notes where the long arrays and objects are, so that nobody has to scan for
// that.
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum { JSON_MAX_DEPTH = 32, JSON_MAX_SHORT = 2048 };

// An array or an object whose text is longer than JSON_MAX_SHORT.
typedef struct LongContainer {
    size_t start; // as offsets in the text
    size_t end;
    size_t length;                     // the number of its children
    const struct LongContainer *first; // of those that are long too; or NULL
    const struct LongContainer *next;  // long child of its own parent; or NULL
} LongContainer;

typedef struct {
    const LongContainer *root; // NULL unless the first value is a long container
    Span text;                 // for cJSON: the given text, or a copy in the arena (see guard.c)
    size_t value_count;
} GuardedJson;

// `text` must be followed by a NUL.
MUST_CHECK bool json_guard(Arena *arena, Span text, size_t max_values, GuardedJson *guarded,
                           Error *error);
