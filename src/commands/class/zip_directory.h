// What a zip says of its own files, in the directory at its end. The tools that unpack a zip each
// get some names wrong, and tell of a lost file only in words. This list is exact.
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *name; // as its writer meant it; that of a folder ends in "/"
    uint64_t size;
    uint32_t crc;
    bool is_locked; // with a password
    bool is_link;
} ZipEntry;

bool starts_as_zip(Span archive);

// Appends a ZipEntry for each file and folder. False if the directory is damaged or missing.
MUST_CHECK bool zip_read_directory(Span archive, Buffer *entries);
