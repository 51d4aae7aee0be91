// The system's memory, as arenas take it. For a large request, getting fresh pages from the kernel
// costs up to a quarter of its time, so large blocks use huge pages and are kept a moment for the
// next request. Any thread may call these.
#pragma once

#include "base/list.h"

#include <stdalign.h>
#include <stdint.h>

typedef struct {
    Link link;          // for its holder
    size_t size;        // as last asked for
    size_t capacity;    // more than `size` if the block is reused
    size_t reused_size; // its capacity when it was taken from the spares, or 0
    alignas(max_align_t) char bytes[];
} Block;

// Rounds a large size up to fill whole huge pages.
size_t block_fitting_size(size_t size);

// Grows a block that is in no list, or makes one out of NULL. On failure it stays as it was.
Block *block_grow(Block *block, size_t size);

// The spares, with those in use, never add up to more than `max_spare` bytes.
void block_free(Block *block, size_t max_spare);

// Frees the spares if none was wanted lately. Returns when to call again, or INT64_MAX.
int64_t blocks_drop_stale(int64_t now);

// AddressSanitizer sees only what malloc gives out, so it is told which parts of that are in use.
#ifdef UVAD_ASAN
#include <sanitizer/asan_interface.h>
enum { RED_ZONE = 8 };
#else
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)(memory), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)(memory), (void)(size))
enum { RED_ZONE = 0 };
#endif
