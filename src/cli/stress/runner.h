// The one place that starts a process. It runs one at a time, within limits, and leaves none of
// its descendants behind. It is no sandbox: a program has the user's rights.
#pragma once

#include "base/arena.h"
#include "base/span.h"

#include <stdint.h>

typedef struct {
    const char *const *arguments; // ended by NULL; the first is looked up in PATH
    const char *folder;           // to run in, or NULL for ours
    const char *const *variables; // names and values in turn, ended by NULL; or NULL
    bool merges_errors;           // into its output
} Launch;

typedef struct {
    int64_t time;  // of CPU, in microseconds
    size_t output; // for any file that it writes
    size_t memory; // resident, since the JVM and the sanitizers reserve far more than they use
} Limits;

typedef enum {
    ENDED_BY_EXIT,
    ENDED_BY_SIGNAL,
    STOPPED_FOR_TIME,
    STOPPED_FOR_WAITING,
    STOPPED_FOR_OUTPUT,
    STOPPED_FOR_MEMORY,
} Ending;

typedef struct {
    Ending ending;
    int code;        // the exit status, or the signal
    int start_error; // an errno, or 0
    int64_t time;
    Limits limits;
    Span output; // in the arena, as is the end of stderr
    Span errors;
} Run;

typedef struct {
    int signals;      // a signalfd
    int interruption; // the signal that told us to stop, or 0
    bool owns_every_child;
} Runner;

// From now on Ctrl-C and its like only set `interruption`, so the caller can clean up.
bool runner_open(Runner *runner);

// False if it is interrupted, or cannot start the program.
bool runner_run(Runner *runner, Arena *arena, Launch launch, Limits limits, Span input, Run *run);

// Says nothing of a run that was interrupted.
void report_failed_start(Launch launch, const Run *run);

static inline bool run_succeeded(const Run *run) {
    return run->ending == ENDED_BY_EXIT && run->code == 0;
}
