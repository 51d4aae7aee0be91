// The temporary folders in which programs are unpacked, built and run. A program may leave anything
// in one, so no link is followed.
#pragma once

#include "base/buffer.h"

// $TMPDIR, or the system's.
const char *temporary_folder(void);

// Makes a new folder in `parent`, and returns its real path; or NULL, and errno tells why.
const char *folder_make(Arena *arena, const char *parent);

typedef struct {
    size_t largest_file;
    size_t size;
    size_t count; // of files and folders
} FolderUse;

// After a failure, errno tells why.
MUST_CHECK bool folder_measure(const char *folder, FolderUse *use);

// Lets the owner read all that is in it.
void folder_unlock(const char *folder);

MUST_CHECK bool folder_empty(const char *folder);

// Accepts NULL.
void folder_remove(const char *folder);

// How many more bytes its disk takes.
size_t folder_free_space(const char *folder);
