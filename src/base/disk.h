// Whole files in and out, and parts of a path. After a failure, errno tells why.
#pragma once

#include "base/buffer.h"

// Both append all that is left to read.
MUST_CHECK bool descriptor_read(int descriptor, Buffer *bytes);
MUST_CHECK bool path_read(const char *path, Buffer *bytes);

// For a file that may be too large to read. Its bytes last until path_unmap, and no NUL follows
// them.
MUST_CHECK bool path_map(const char *path, Span *bytes);
void path_unmap(Span bytes);

MUST_CHECK bool descriptor_write(int descriptor, Span bytes);
MUST_CHECK bool path_write(const char *path, Span bytes);

// Makes each folder that the path names before its last slash.
MUST_CHECK bool make_parents(const char *path);

// Whether both exist, and lead to one file or folder by any links.
bool is_same_file(const char *path, const char *other_path);

// With one slash between them. It lives in the arena.
const char *path_join(Arena *arena, const char *folder, const char *name);

// The path up to and including its last slash; empty if it has none.
static inline Span folder_of(const char *path) {
    return span_between(path, basename(path));
}
