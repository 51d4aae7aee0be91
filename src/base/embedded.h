// Files that embed.cmake compiles into the binary.
#pragma once

#include "base/span.h"

typedef struct {
    const char *name;
    const char *etag; // with its quotes
    Span bytes;
} EmbeddedFile;

// Each list is ended by a row of zeros.
extern const EmbeddedFile WEB_FILES[];    // each is named by its URL, without the first slash
extern const EmbeddedFile DRIVER_FILES[]; // what runs a LeetCode solution

// NULL if there is none.
static inline const EmbeddedFile *embedded_file(const EmbeddedFile *list, Span name) {
    while (list->name && !span_is(name, list->name))
        list++;
    return list->name ? list : NULL;
}
