// The memory of one request: charged to the budget as it grows, and released all at once.
//
// The arena remembers a failure, as a FILE does. Code that only builds output can therefore go
// on past a NULL, and the arena's owner looks at `failure` once, at the end.
#pragma once

#include "base/budget.h"
#include "base/list.h"

#include <stdalign.h>

enum {
    // Enough for a small request, a probe or any error reply, none of which touch the budget.
    ARENA_BUILT_IN_SIZE = 4096,
    // A request that holds more than this is large.
    ARENA_SMALL_REQUEST = 256 * 1024,
};

typedef enum {
    ARENA_OK,
    ARENA_BUDGET_BUSY,      // others hold the memory for now
    ARENA_BUDGET_TOO_SMALL, // this request would not fit even alone
    ARENA_SYSTEM_REFUSED,
} ArenaFailure;

typedef struct {
    Budget *budget;
    ArenaFailure failure;
    bool large; // a large request may not use the memory that is kept for small ones
    bool is_privileged;
    size_t charged;
    Link blocks;
    char *next; // the free part of the newest shared block
    char *end;
    alignas(max_align_t) char built_in[ARENA_BUILT_IN_SIZE];
} Arena;

void arena_init(Arena *arena, Budget *budget);

// Uninitialised memory, aligned to 8 bytes, or NULL.
void *arena_alloc(Arena *arena, size_t size);

// Makes an allocation larger; it may move. On failure it stays as it was.
void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size);

// Returns an allocation early, if it is a large one or the newest. Accepts NULL.
void arena_free(Arena *arena, void *memory, size_t size);

// Releases all but the block that holds `kept`. Only arena_reset may follow.
void arena_keep_only(Arena *arena, const void *kept);

// Releases everything and forgets any failure.
void arena_reset(Arena *arena);
