// Runs one program, within limits, and leaves none of its descendants behind.
#pragma once

#include "base/input_use.h"
#include "commands/sandbox/runner.h"

enum { MEBIBYTE = 1024 * 1024 };

typedef struct {
    Strings arguments;      // the first is looked up in PATH
    const Sandbox *sandbox; // in whose folder it runs; NULL for a command of the user's own
    Strings variables;      // each NAME=value; or NULL. A sandbox adds only HOME and TMPDIR
    const char *input_file; // for its stdin, in place of the input; or NULL
    bool stays_in_our_folder;
    bool merges_errors; // into its output
    bool is_traced;     // see trace.h
} Launch;

typedef struct {
    int64_t time;  // of CPU, in microseconds
    size_t output; // on stdout
    size_t memory; // resident, since the JVM and the sanitizers reserve far more than they use
} Limits;

typedef enum {
    ENDED_BY_EXIT,
    ENDED_BY_SIGNAL,
    STOPPED_FOR_TIME,
    STOPPED_FOR_WAITING,
    STOPPED_FOR_OUTPUT,
    STOPPED_FOR_MEMORY,
    STOPPED_FOR_FILES, // past the limits of its sandbox's folder
} Ending;

typedef struct {
    Ending ending;
    int code; // the exit status, or the signal
    int64_t time;
    size_t memory; // the most that was seen; 0 for a run that ended before the first look
    Limits limits;
    Span output; // in the arena, as is the end of stderr
    Span errors;
    InputUse input_use;
} Run;

// False if it is interrupted, or if the program cannot be run.
MUST_CHECK bool runner_run(Runner *runner, Arena *arena, Launch launch, Limits limits, Span input,
                           Run *run);

// Programs share the machine's processes, memory and disk. So beside other runners, this repeats a
// run that failed, alone. If it then ends in another way, the step fails.
MUST_CHECK bool runner_confirm_failure(Runner *runner, Arena *arena, Launch launch, Span input,
                                       const Run *failed);

static inline bool run_succeeded(const Run *run) {
    return run->ending == ENDED_BY_EXIT && run->code == 0;
}

static inline bool is_hang(const Run *run) {
    return run->ending == STOPPED_FOR_TIME || run->ending == STOPPED_FOR_WAITING;
}

// By us, at one of its limits.
static inline bool run_was_stopped(const Run *run) {
    return run->ending > ENDED_BY_SIGNAL;
}
