// A problem's test data, laid out as a Kattis (ICPC legacy) problem package, which DOMjudge
// imports.
#pragma once

#include "tutor/tutor.h"

// Each file is a path and its bytes. They live in the arena, and a NUL follows each path.
typedef struct {
    const char *name; // for its archive, after which DOMjudge names the problem
    const Named *files;
    size_t count;
} Package;

// Fails only if memory runs out.
MUST_CHECK bool package_make(const Tutor *tutor, Context *context, Package *package);
