#include "cli/stress/runner.h"

#include "base/clock.h"
#include "cli/files.h"
#include "cli/stress/child.h"
#include "cli/stress/processes.h"
#include "cli/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define SAMPLE_INTERVAL (25 * MILLISECOND)

enum { KEPT_ERRORS = 64 * 1024 };

// One run. Stdin and stdout are files in memory, so neither side can block on the other, and
// nothing is lost at exit. Stderr is a pipe, so that only its end takes room.
typedef struct {
    Runner *runner;
    Run *run;
    Streams streams;
    int errors_reader;
    Buffer errors;
    pid_t child;
    int64_t sampled_at;
    int64_t waited; // for how long the program did nothing
} Watch;

static bool has_children(void) {
    siginfo_t info;
    return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

bool runner_open(Runner *runner) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGQUIT);
    sigaddset(&signals, SIGTERM);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) // as it is under nohup
        sigaddset(&signals, SIGHUP);
    signal(SIGCHLD, SIG_DFL);
    signal(SIGPIPE, SIG_IGN);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    // Orphans then come to us. A shell may also leave us children, which are not ours to kill.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    *runner = (Runner){signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC), 0, !has_children()};
    if (runner->signals < 0)
        complain("Cannot watch for signals: %s.", strerror(errno));
    return runner->signals >= 0;
}

static void read_signals(Runner *runner) {
    for (struct signalfd_siginfo info; read(runner->signals, &info, sizeof info) > 0;)
        if (info.ssi_signo != SIGCHLD)
            runner->interruption = (int)info.ssi_signo;
}

static void read_errors(Watch *watch) {
    Buffer *errors = &watch->errors;
    char chunk[KEPT_ERRORS];
    ssize_t size = read(watch->errors_reader, chunk, sizeof chunk);
    if (size > 0)
        buffer_append(errors, (Span){chunk, (size_t)size});
    if (errors->size > KEPT_ERRORS) {
        memmove(errors->data, errors->data + errors->size - KEPT_ERRORS, KEPT_ERRORS);
        errors->size = KEPT_ERRORS;
    }
}

static bool open_streams(Watch *watch, Span input) {
    int ends[2] = {-1, -1};
    bool has_pipe = pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
    watch->errors_reader = ends[0];
    Streams *streams = &watch->streams;
    *streams =
        (Streams){memfd_create("input", MFD_CLOEXEC), memfd_create("output", MFD_CLOEXEC), ends[1]};
    return has_pipe && streams->input >= 0 && streams->output >= 0 &&
           descriptor_write(streams->input, input) && lseek(streams->input, 0, SEEK_SET) == 0;
}

static void close_streams(const Watch *watch) {
    close(watch->streams.input);
    close(watch->streams.output);
    close(watch->streams.errors);
    close(watch->errors_reader);
}

static bool has_written_too_much(const Watch *watch) {
    struct stat file;
    return fstat(watch->streams.output, &file) == 0 &&
           (size_t)file.st_size > watch->run->limits.output;
}

// A busy machine delays a program through no error of its own, so only time in which it could not
// have run counts as waiting.
static bool is_within_limits(Watch *watch, int64_t now) {
    Run *run = watch->run;
    Usage usage = usage_of_group(watch->child);
    if (!usage.is_running && usage.time == run->time)
        watch->waited += clock_earlier(now - watch->sampled_at, 2 * SAMPLE_INTERVAL);
    watch->sampled_at = now;
    run->time = usage.time;
    int64_t patience = run->limits.time + clock_earlier(run->limits.time, SECOND);
    if (has_written_too_much(watch))
        run->ending = STOPPED_FOR_OUTPUT;
    else if (usage.memory > run->limits.memory)
        run->ending = STOPPED_FOR_MEMORY;
    else if (usage.time > run->limits.time)
        run->ending = STOPPED_FOR_TIME;
    else if (usage.time + watch->waited > patience)
        run->ending = STOPPED_FOR_WAITING;
    return run->ending == ENDED_BY_EXIT;
}

// It is not reaped yet, so that its id cannot go to another process before we kill its group.
static bool has_ended(const Watch *watch) {
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)watch->child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || !info.si_pid)
        return false;
    watch->run->ending = info.si_code == CLD_EXITED ? ENDED_BY_EXIT : ENDED_BY_SIGNAL;
    watch->run->code = info.si_status;
    return true;
}

static void await_end(Watch *watch) {
    struct pollfd events[] = {{watch->runner->signals, POLLIN, 0},
                              {watch->errors_reader, POLLIN, 0}};
    watch->sampled_at = clock_now();
    for (;;) {
        poll(events, COUNT_OF(events), SAMPLE_INTERVAL / MILLISECOND);
        read_signals(watch->runner);
        read_errors(watch);
        if (watch->runner->interruption || has_ended(watch))
            return;
        int64_t now = clock_now();
        if (now - watch->sampled_at >= SAMPLE_INTERVAL && !is_within_limits(watch, now))
            return;
    }
}

static int64_t microseconds(struct timeval time) {
    return time.tv_sec * SECOND + time.tv_usec;
}

static void kill_and_reap(Watch *watch) {
    kill(-watch->child, SIGKILL);
    kill(watch->child, SIGKILL);
    int64_t time = 0;
    struct rusage usage;
    for (pid_t due = watch->child; wait4(due, NULL, 0, &usage) > 0; due = -watch->child)
        time += microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
    watch->run->time = time;
    // Those that left the group.
    while (watch->runner->owns_every_child && has_children() && kill_own_children())
        wait(NULL);
}

static bool collect(Watch *watch) {
    Run *run = watch->run;
    read_errors(watch);
    run->errors = buffer_span(&watch->errors);
    if (has_written_too_much(watch))
        run->ending = STOPPED_FOR_OUTPUT;
    else if (run->time > run->limits.time && run->ending != STOPPED_FOR_MEMORY)
        run->ending = STOPPED_FOR_TIME;
    Buffer output = {.arena = watch->errors.arena};
    bool is_read = lseek(watch->streams.output, 0, SEEK_SET) == 0 &&
                   descriptor_read(watch->streams.output, &output);
    run->output = buffer_span(&output);
    return is_read;
}

static bool run_with_streams(Watch *watch, Launch launch) {
    watch->child = child_start(launch, watch->run->limits, watch->streams);
    if (watch->child < 0)
        return false;
    await_end(watch);
    kill_and_reap(watch);
    return !watch->runner->interruption && collect(watch);
}

bool runner_run(Runner *runner, Arena *arena, Launch launch, Limits limits, Span input, Run *run) {
    *run = (Run){.limits = limits};
    if (runner->interruption)
        return false;
    Watch watch = {runner, run, .errors.arena = arena};
    bool has_run = open_streams(&watch, input) && run_with_streams(&watch, launch);
    run->start_error = has_run || runner->interruption ? 0 : errno;
    close_streams(&watch);
    return has_run;
}

void report_failed_start(Launch launch, const Run *run) {
    if (run->start_error != 0)
        complain("Cannot start %s: %s.", launch.arguments[0], strerror(run->start_error));
}
