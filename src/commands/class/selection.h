// Which sources may be a student's program, as the teacher says with --program and --handout.
#pragma once

#include "base/buffer.h"

// Stands for the bytes of a file, apart from its line ends.
typedef uint64_t Fingerprint;

enum { NO_FINGERPRINT = 0 };

// NO_FINGERPRINT if the file cannot be read, and errno tells why.
Fingerprint fingerprint_of(Arena *arena, const char *path);

// With all zeros, every source may be one. It owns nothing.
typedef struct {
    const char *pattern; // a shell pattern for a file's own name; or NULL
    const Fingerprint *handouts;
    size_t handout_count;
} Selection;

bool selection_takes_name(Selection selection, const char *path);

bool selection_has_handout(Selection selection, Arena *arena, const char *path);
