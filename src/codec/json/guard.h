// Checks JSON before cJSON sees it. cJSON accepts much that is not JSON, cuts a string short at a
// NUL or a bad escape, gives no reason for a refusal, and allocates without bound. The guard builds
// no tree and yields no value.
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum { JSON_MAX_DEPTH = 32 };

typedef struct {
    Span text; // for cJSON: the given text, or a copy in the arena (see guard.c)
    size_t value_count;
} GuardedJson;

// `text` must be followed by a NUL.
MUST_CHECK bool json_guard(Arena *arena, Span text, size_t max_values, GuardedJson *guarded,
                           Error *error);
