// Unpacks an archive with bsdtar, in the sandbox. Nothing here reads an archive.
#pragma once

#include "runner/runner.h"

#define ARCHIVE_PACKAGE "libarchive-tools"

bool is_archive_name(const char *path);

bool archive_tool_is_installed(void);

// Returns the new folder that holds its files, or else NULL and a `reason` that follows the
// archive's name: "is locked with a password."
const char *archive_unpack(Runner *runner, Arena *arena, const char *path, FolderUse limits,
                           const char **reason);
