// One run of the program on one input, with its verdict.
#pragma once

#include "commands/sandbox/runner.h"
#include "tutor/diagnosis.h"

typedef struct {
    Observation seen;
    Span all_input; // the earlier case, and the input
    Run run;
    Arena arena; // holds all of the above; the caller sets it up
} JudgedRun;

// How to make one.
typedef struct {
    const Problem *problem;
    const Context *context; // for its format
    Runner *runner;
    Launch launch;
    int64_t time_limit;
    const Run *known; // how such a run has ended already, so that it is not made again; or NULL
} RunSetup;

// Replaces what `judged` held. `earlier` is as in Observation. False if it is interrupted, or if
// the runner has an error.
MUST_CHECK bool judged_run_make(JudgedRun *judged, RunSetup setup, Span earlier, Span input);

Limits limits_for(Span input, int64_t time);

// Says how a run ended, where that was not by an exit with the status 0.
const char *ending_in_words(Arena *arena, const Run *run);

// The reason for its verdict.
const char *judged_run_in_words(Arena *arena, const JudgedRun *judged);
