// Reads what a runtime or a sanitizer wrote when a program failed.
#pragma once

#include "commands/languages/program.h"

// A runtime's report, as it is on stderr.
typedef struct {
    const char *start; // NULL if there is none
    Span what;
    long line; // in the user's source, or 0
} CrashReport;

// For a language's reader: the first or the last number that follows the file's name and `joint`,
// as in "my.c:12".
long line_named(Span report, const char *name, const char *joint, bool takes_last);

typedef struct {
    const char *sentence; // with the line of the user's source; NULL if stderr holds no such report
    Span before;          // what the program itself wrote on stderr
} Finding;

// An exception that nothing caught. The sentence is in the program's arena.
Finding exception_in(const Program *program, const Run *run);

// A run of a build that has checks.
typedef struct {
    const Run *run;
    ExtraBuild build;
    Span plain_errors; // the plain build's stderr for the same input, if that ran
} CheckedRun;

// What the checks found.
Finding sanitizer_finding_in(const Program *program, CheckedRun checked);

// The same for a LeetCode solution, whose own runs have the sanitizers.
static inline Finding leetcode_finding_in(const Program *program, const Run *run) {
    return sanitizer_finding_in(program, (CheckedRun){run, BUILD_CHECKED, span_of("")});
}

// Why our own driver could not call a LeetCode solution; empty if it could.
Span driver_failure_in(const Program *program, const Run *run);
