// One run of the program on one input, with its verdict.
#pragma once

#include "runner/runner.h"

typedef struct {
    Observation seen;
    Run run;
    Arena arena; // holds all of the above; the caller sets it up
} JudgedRun;

// What stays the same from run to run.
typedef struct {
    const Problem *problem;
    const Context *context; // for its format
    Runner *runner;
    Launch launch;
    int64_t time_limit;
} RunSetup;

// Replaces what `judged` held. False if it is interrupted, or after saying why it cannot run.
bool judged_run_make(JudgedRun *judged, RunSetup setup, Span input);

// Says how a run ended, where that was not by an exit with the status 0.
const char *ending_in_words(Arena *arena, const Run *run);

// The reason for its verdict.
const char *judged_run_in_words(Arena *arena, const JudgedRun *judged);
