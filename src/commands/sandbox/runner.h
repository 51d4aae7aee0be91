// What the runs of one process share: the signals, the turns with other runners, and why work ends.
//
// What a program does is data, in a Run (run.h). Work on a runner can also end for two reasons that
// are not the program's: the machine fails, or the user interrupts. The runner remembers that, and
// runs nothing more, so the functions in between only return false. The work is done in steps, and
// at the end of each step, runner_end_step tells how it went.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "commands/sandbox/sandbox.h"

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

// Around each run. Runs of several runners go on side by side, unless one of them is alone.
void runner_begin_run(const Runner *runner);
void runner_end_run(const Runner *runner);

// Waits until no other runner runs anything, and keeps them waiting until runner_end_alone.
void runner_begin_alone(Runner *runner);
void runner_end_alone(Runner *runner);

// Takes the signals that have come. Returns whether Ctrl-Z is among them: the caller then stops its
// children, calls runner_pause, and continues them.
bool runner_take_signals(Runner *runner);

// Stops this process until it is continued.
void runner_pause(Runner *runner);

// A clock that stands still during a pause.
int64_t runner_clock(const Runner *runner);
