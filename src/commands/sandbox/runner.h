// Runs one program at a time, within limits, and leaves none of its descendants behind.
//
// What a program does is data, in a Run. Work on a runner can also end for two reasons that are not
// the program's: the machine fails, or the user interrupts. The runner remembers that, and runs
// nothing more, so the functions in between only return false. The work is done in steps, and at
// the end of each step, runner_end_step tells how it went.
#pragma once

#include "base/error.h"
#include "base/input_use.h"
#include "base/text.h"
#include "commands/sandbox/sandbox.h"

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

typedef struct {
    SandboxMode sandbox_mode;
    const char *parent_folder; // of its temporary folders; NULL for the system's
    int turns_file; // runners that work side by side take turns with locks on it; 0 for a lone one
    // Shows what is going on, or with NULL takes that away. It may itself be NULL.
    void (*show_progress)(const char *text);

    // The caller sets the members above, and leaves those below at zero.
    Error fault;      // of the machine, in this step
    int signals;      // a signalfd
    int interruption; // the signal that told us to stop, or 0
    int64_t paused;   // for how long, in all
    bool is_alone;    // the other runners wait for it
    bool owns_every_child;
    bool sees_every_read; // this system records when a file was read
    bool fixes_addresses; // it lets us turn off address randomisation
} Runner;

typedef enum { STEP_RAN, STEP_MACHINE_FAILED, STEP_INTERRUPTED } StepOutcome;

typedef struct {
    StepOutcome outcome;
    const char *reason; // why the machine failed; or NULL
} StepEnd;

// From now on Ctrl-C and similar signals only set `interruption`, so the caller can clean up.
MUST_CHECK bool runner_open(Runner *runner);

// Notes a failure of the machine, in words as for printf. It is false.
#define runner_fail(runner, ...) fail_with(&(runner)->fault, __VA_ARGS__)

// The same for a file or a folder of ours that cannot be written, as errno tells.
bool runner_fail_to_write(Runner *runner);

static inline bool runner_can_run(const Runner *runner) {
    return !runner->interruption && !error_is_set(&runner->fault);
}

// The next step can then run, unless the user has interrupted. `arena` is the step's, and gets the
// reason.
StepEnd runner_end_step(Runner *runner, Arena *arena);

__attribute__((format(printf, 2, 3))) void runner_show(const Runner *runner, const char *format,
                                                       ...);

// A new temporary folder, which the caller removes; or NULL.
const char *runner_make_folder(Runner *runner, Arena *arena);

// False if it is interrupted, or if the program cannot be run.
MUST_CHECK bool runner_run(Runner *runner, Arena *arena, Launch launch, Limits limits, Span input,
                           Run *run);

// Waits until no other runner runs anything, and keeps them waiting until runner_end_alone.
void runner_begin_alone(Runner *runner);
void runner_end_alone(Runner *runner);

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

// Takes the signals that have come. Returns whether Ctrl-Z is among them: the caller then stops its
// children, calls runner_pause, and continues them.
bool runner_take_signals(Runner *runner);

// Stops this process until it is continued.
void runner_pause(Runner *runner);

// A clock that stands still during a pause.
int64_t runner_clock(const Runner *runner);
