// Runs one program at a time, within limits, and leaves none of its descendants behind. It is no
// sandbox: a program has the user's rights.
#pragma once

#include "base/arena.h"
#include "base/span.h"
#include "tutor/diagnosis.h"

typedef struct {
    const char *const *arguments; // ended by NULL; the first is looked up in PATH
    const char *folder;           // to run in, or NULL for ours
    const char *const *variables; // names and values in turn, ended by NULL; or NULL
    bool merges_errors;           // into its output
} Launch;

typedef struct {
    int64_t time;  // of CPU, in microseconds
    size_t output; // on stdout; a file of its own may have any size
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
    int code; // the exit status, or the signal
    int64_t time;
    Limits limits;
    Span output; // in the arena, as is the end of stderr
    Span errors;
    InputUse input_use;
} Run;

typedef struct {
    int signals;      // a signalfd
    int interruption; // the signal that told us to stop, or 0
    int64_t paused;   // for how long, in all
    bool owns_every_child;
    bool sees_every_read; // this system records when a file was read
} Runner;

// From now on Ctrl-C and similar signals only set `interruption`, so the caller can clean up.
bool runner_open(Runner *runner);

// False if it is interrupted, or after saying why the program cannot be started.
bool runner_run(Runner *runner, Arena *arena, Launch launch, Limits limits, Span input, Run *run);

static inline bool run_succeeded(const Run *run) {
    return run->ending == ENDED_BY_EXIT && run->code == 0;
}

// By us, at one of its limits.
static inline bool run_was_stopped(const Run *run) {
    return run->ending > ENDED_BY_SIGNAL;
}

// Takes the signals that have come. Returns whether Ctrl-Z is among them: the caller then stops its
// children, calls runner_pause, and continues them.
bool runner_take_signals(Runner *runner);

// Stops this process until it is continued.
void runner_pause(Runner *runner);

// A clock that stands still during a pause.
int64_t runner_clock(const Runner *runner);
