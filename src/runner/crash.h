// Reads what a runtime or a sanitizer wrote when a program failed.
#pragma once

#include "runner/program.h"

typedef struct {
    const char *sentence; // with the line of the user's source; NULL if stderr holds no such report
    Span before;          // what the program itself wrote on stderr
} Finding;

// An exception that nothing caught, in any of the languages. The sentence is in the program's
// arena.
Finding exception_in(const Program *program, const Run *run);

// What a build with sanitizers found.
Finding sanitizer_finding_in(const Program *program, const Run *run);
