// Unpacks an archive, with bsdtar and unzip in the sandbox. What the tools say decides nothing: a
// file is lost if the archive lists it, and it did not come out.
#pragma once

#include "commands/sandbox/run.h"

bool is_archive_name(const char *path);

// Adds the Debian packages that the archive needs and that are not installed, as Strings.
void archive_list_missing(const char *path, Buffer *packages);

// A file of the archive that did not come out.
typedef struct {
    const char *name;  // within the archive
    const char *words; // that name, and the reason
} Loss;

// All that it points at lives in the arena.
typedef struct {
    const char *folder; // a new one, which the caller removes; NULL if nothing could be unpacked
    const char *reason; // for that. It follows the archive's name: "is locked with a password."
    size_t size;        // of all its files
    const Loss *losses;
    size_t loss_count;
} Unpacked;

Unpacked archive_unpack(Runner *runner, Arena *arena, const char *path, FolderUse limits);
