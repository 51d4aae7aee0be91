// Unpacks an archive in the sandbox. Nothing here reads an archive: unzip and bsdtar do.
#pragma once

#include "commands/sandbox/runner.h"

bool is_archive_name(const char *path);

// Adds the Debian packages that the archive needs and that are not installed, as Strings.
void archive_list_missing(const char *path, Buffer *packages);

// Its strings live in the arena.
typedef struct {
    const char *folder; // a new one, which the caller removes; NULL if nothing could be unpacked
    const char *reason; // for that. It follows the archive's name: "is locked with a password."
    size_t size;        // of all its files
    Strings errors;     // the tool's, on single files
    Strings paths;      // of all that the archive holds, if there is such an error
} Unpacked;

Unpacked archive_unpack(Runner *runner, Arena *arena, const char *path, FolderUse limits);

// The one of its paths that the error is about, or NULL.
const char *unpacked_path_in(const Unpacked *unpacked, const char *error);
