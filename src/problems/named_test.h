// An input that tries one thing, and is as small as that thing allows. A problem lists its tests
// simplest first, so the first that a program fails already says what is wrong.
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *name; // once released, it keeps its meaning
    const char *about;
    const char *hint;
    const char *sketch; // the input itself, unless `make` is set
    void (*make)(const char *sketch, Buffer *items);
} NamedTest;
