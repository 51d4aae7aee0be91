// Gives the files that a tool has unpacked from a zip the names that the zip gives them. A file is
// known by its size and its checksum, so one that is damaged gets no name.
#pragma once

#include "commands/class/zip_directory.h"

// It owns nothing.
typedef struct {
    ZipEntry *entries;
    size_t count;
} ZipEntries;

// Moves files from the tool's folder into `folder`, where it also makes the folders and the links.
// The entries that are left to do stay in `wanted`.
void zip_place_files(Arena *arena, const char *tools_folder, const char *folder,
                     ZipEntries *wanted);

// Whether an entry of this name would lie outside the folder that it is unpacked in.
bool leads_outside(const char *name);
