// What was found of each program. The table, the sheet and the JSON print it, and the report is
// written from the same findings.
#pragma once

#include "judge/class.h"
#include "judge/stress.h"

// It holds no pointer, since one process fills it and another reads it.
typedef struct {
    char source[1024]; // as in the student's report
    Verdict verdict;
    Verdict tests[MAX_TESTS];
    char cause[64]; // its code, or empty
    Basis basis;
    bool has_warning[WARNING_COUNT];
    char detail[4096];    // why nothing could be tested, or the note on rare values; or empty
    char json[64 * 1024]; // one line
} Result;

typedef struct {
    bool is_done;
    char report_error[1024]; // empty if the report was written, or none was asked for
    size_t count;
    Result of_programs[MAX_PROGRAMS];
} StudentResults;

// `not_run` says why the program has no verdict; it is NULL if it has one.
void result_fill(Result *result, const Student *student, const char *source, const Stress *stress,
                 const char *not_run);

// In UTF-8, with \xNN for a byte that is not, so that two names stay different.
const char *name_as_text(Arena *arena, const char *name);
