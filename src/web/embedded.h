// The playground's files and openapi.yaml, which embed.cmake compiles into the binary.
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; // its URL, without the first slash
    const char *etag; // with its quotes
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;

// Ended by a row of zeros.
extern const EmbeddedFile EMBEDDED_FILES[];
