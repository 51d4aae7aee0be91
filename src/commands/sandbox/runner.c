#include "commands/sandbox/runner.h"

#include "base/clock.h"
#include "commands/sandbox/input_file.h"
#include "commands/sandbox/processes.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

bool runner_open(Runner *runner) {
    static const int TAKEN[] = {SIGCHLD, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < COUNT_OF(TAKEN); i++)
        sigaddset(&signals, TAKEN[i]);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) // as it is under nohup
        sigaddset(&signals, SIGHUP);

    signal(SIGCHLD, SIG_DFL);
    signal(SIGPIPE, SIG_IGN);
    sigprocmask(SIG_BLOCK, &signals, NULL);

    // Orphans then come to us. A shell may also leave us children, which are not ours to kill.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    runner->owns_every_child = !has_children();
    runner->sees_every_read = system_records_reads();
    runner->fixes_addresses = can_fix_addresses();

    runner->signals = signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
    if (runner->signals < 0)
        return runner_fail(runner, "Cannot watch for signals: %s.", strerror(errno));
    return can_see_processes() || runner_fail(runner, NO_PROC);
}

StepEnd runner_end_step(Runner *runner, Arena *arena) {
    if (arena->failure != ARENA_OK)
        return (StepEnd){STEP_MACHINE_FAILED, "There is not enough memory for this."};
    if (!error_is_set(&runner->fault))
        return (StepEnd){.outcome = runner->interruption ? STEP_INTERRUPTED : STEP_RAN};

    const char *reason = string_of(arena, span_of(runner->fault.detail));
    error_clear(&runner->fault);
    return (StepEnd){STEP_MACHINE_FAILED, reason};
}

void runner_show(const Runner *runner, const char *format, ...) {
    char line[72]; // one that wrapped could not be erased
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    if (runner->show_progress)
        runner->show_progress(line);
}

bool runner_fail_to_write(Runner *runner) {
    return runner_fail(runner,
                       "Cannot write in %s: %s. Make room there, or set TMPDIR to another folder.",
                       temporary_folder(), strerror(errno));
}

const char *runner_make_folder(Runner *runner, Arena *arena) {
    const char *folder =
        folder_make(arena, runner->parent_folder ? runner->parent_folder : temporary_folder());
    if (!folder)
        runner_fail_to_write(runner);
    return folder;
}

bool runner_take_signals(Runner *runner) {
    bool asks_for_pause = false;
    for (struct signalfd_siginfo info; read(runner->signals, &info, sizeof info) > 0;) {
        if (info.ssi_signo == SIGTSTP)
            asks_for_pause = true;
        else if (info.ssi_signo != SIGCHLD)
            runner->interruption = (int)info.ssi_signo;
    }
    return asks_for_pause;
}

void runner_pause(Runner *runner) {
    int64_t start = clock_now();
    if (runner->show_progress)
        runner->show_progress(NULL);
    raise(SIGSTOP);
    runner->paused += clock_now() - start;
}

int64_t runner_clock(const Runner *runner) {
    return clock_now() - runner->paused;
}

// Runners share the byte ROOM of a file, or one has it alone. The byte DOOR keeps new runs out
// while one waits for that. The system releases the locks of a process that is killed.
enum { DOOR, ROOM };

static void lock(const Runner *runner, off_t byte, short type) {
    if (runner->turns_file > 0)
        fcntl(runner->turns_file, F_SETLKW,
              &(struct flock){.l_type = type, .l_start = byte, .l_len = 1});
}

static void enter_room(const Runner *runner, short type) {
    lock(runner, DOOR, F_WRLCK);
    lock(runner, ROOM, type);
    lock(runner, DOOR, F_UNLCK);
}

void runner_begin_alone(Runner *runner) {
    if (!runner->is_alone)
        enter_room(runner, F_WRLCK);
    runner->is_alone = true;
}

void runner_end_alone(Runner *runner) {
    lock(runner, ROOM, F_UNLCK);
    runner->is_alone = false;
}

void runner_begin_run(const Runner *runner) {
    if (!runner->is_alone)
        enter_room(runner, F_RDLCK);
}

void runner_end_run(const Runner *runner) {
    if (!runner->is_alone)
        lock(runner, ROOM, F_UNLCK);
}
