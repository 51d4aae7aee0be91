#include "runner/runner.h"

#include "base/clock.h"
#include "cli/files.h"
#include "cli/terminal.h"
#include "runner/processes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define SAMPLE_INTERVAL (25 * MILLISECOND)

enum {
    KEPT_ERRORS = 64 * 1024,
    // Some runtimes drop what a full pipe has not taken when they exit. Every test's answer fits.
    OUTPUT_PIPE_SIZE = 1024 * 1024,
};

// Stdin is a file, as at a judge, so we never wait for the program to read it. Stdout and stderr
// are pipes, which a program can open again without emptying them.
typedef struct {
    Runner *runner;
    Run *run;
    Streams streams; // the program's ends
    int output_reader;
    int errors_reader;
    Buffer output;
    Buffer errors;
    pid_t child;
    int64_t sampled_at;
    int64_t waited; // for how long the program did nothing
} RunningProgram;

// A file in memory. WSL 1 has none, and gets a temporary file.
static int open_nameless_file(void) {
    int descriptor = memfd_create("input", MFD_CLOEXEC);
    FILE *temporary = descriptor < 0 ? tmpfile() : NULL;
    if (temporary) {
        descriptor = fcntl(fileno(temporary), F_DUPFD_CLOEXEC, 0);
        fclose(temporary);
    }
    return descriptor;
}

// Its access time is 0, until something reads it.
static int open_input(Span input) {
    int descriptor = open_nameless_file();
    if (descriptor < 0)
        return -1;
    if (!descriptor_write(descriptor, input) || lseek(descriptor, 0, SEEK_SET) != 0) {
        close(descriptor);
        return -1;
    }
    futimens(descriptor, (const struct timespec[]){{0, 0}, {0, UTIME_OMIT}});
    return descriptor;
}

static bool was_accessed(int descriptor) {
    struct stat file;
    return fstat(descriptor, &file) == 0 && file.st_atime != 0;
}

static bool records_reads(void) {
    int probe = open_input(span_of("?"));
    char byte;
    if (probe < 0)
        return false;
    bool records = !was_accessed(probe) && pread(probe, &byte, 1, 0) == 1 && was_accessed(probe);
    close(probe);
    return records;
}

// A program that opens /dev/stdin, or maps it, does not move our offset.
static InputUse input_use_of(const RunningProgram *running, Span input) {
    if (lseek(running->streams.input, 0, SEEK_CUR) > 0)
        return INPUT_WAS_READ;
    if (!running->runner->sees_every_read || input.size == 0)
        return INPUT_USE_UNKNOWN;
    return was_accessed(running->streams.input) ? INPUT_WAS_READ : INPUT_WAS_NOT_READ;
}

static bool has_children(void) {
    siginfo_t info;
    return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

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
    *runner = (Runner){.owns_every_child = !has_children(), .sees_every_read = records_reads()};
    runner->signals = signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
    if (runner->signals < 0)
        complain("Cannot watch for signals: %s.", strerror(errno));
    return runner->signals >= 0;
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
    progress_clear();
    raise(SIGSTOP);
    runner->paused += clock_now() - start;
}

int64_t runner_clock(const Runner *runner) {
    return clock_now() - runner->paused;
}

static bool open_pipe(int *reader, int *writer) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    *reader = ends[0];
    *writer = ends[1];
    return fcntl(*reader, F_SETFL, O_NONBLOCK) == 0;
}

static bool open_streams(RunningProgram *running, Span input) {
    Streams *streams = &running->streams;
    streams->input = open_input(input);
    if (streams->input < 0 || !open_pipe(&running->output_reader, &streams->output) ||
        !open_pipe(&running->errors_reader, &streams->errors)) {
        complain("Cannot make the program's stdin, stdout and stderr: %s.", strerror(errno));
        return false;
    }
    fcntl(streams->output, F_SETPIPE_SZ, OUTPUT_PIPE_SIZE); // if the system allows it
    return true;
}

static void close_streams(const RunningProgram *running) {
    const int descriptors[] = {running->streams.input, running->streams.output,
                               running->streams.errors, running->output_reader,
                               running->errors_reader};
    for (size_t i = 0; i < COUNT_OF(descriptors); i++)
        if (descriptors[i] >= 0)
            close(descriptors[i]);
}

// Returns whether there was something to read.
static bool read_some(int reader, Buffer *bytes) {
    char chunk[KEPT_ERRORS];
    ssize_t size = read(reader, chunk, sizeof chunk);
    if (size > 0)
        buffer_append(bytes, (Span){chunk, (size_t)size});
    return size > 0 && bytes->arena->failure == ARENA_OK;
}

static void read_errors(RunningProgram *running) {
    Buffer *errors = &running->errors;
    read_some(running->errors_reader, errors);
    if (errors->size > KEPT_ERRORS) {
        memmove(errors->data, errors->data + errors->size - KEPT_ERRORS, KEPT_ERRORS);
        errors->size = KEPT_ERRORS;
    }
}

static bool has_printed_too_much(const RunningProgram *running) {
    return running->output.size > running->run->limits.output;
}

// A busy machine delays a program, and that is not the program's doing. So only time in which none
// of its threads could have run counts as waiting.
static bool is_within_limits(RunningProgram *running, int64_t now) {
    Run *run = running->run;
    Usage usage = usage_of_group(running->child);
    if (!usage.is_running && usage.time == run->time)
        running->waited += clock_earlier(now - running->sampled_at, 2 * SAMPLE_INTERVAL);
    running->sampled_at = now;
    run->time = usage.time;
    int64_t with_waiting = run->limits.time + clock_earlier(run->limits.time, SECOND);
    if (usage.memory > run->limits.memory)
        run->ending = STOPPED_FOR_MEMORY;
    else if (usage.time > run->limits.time)
        run->ending = STOPPED_FOR_TIME;
    else if (usage.time + running->waited > with_waiting)
        run->ending = STOPPED_FOR_WAITING;
    return run->ending == ENDED_BY_EXIT;
}

// It is not reaped yet, so that its id cannot go to another process before we kill its group.
static bool has_ended(const RunningProgram *running) {
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)running->child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        !info.si_pid)
        return false;
    running->run->ending = info.si_code == CLD_EXITED ? ENDED_BY_EXIT : ENDED_BY_SIGNAL;
    running->run->code = info.si_status;
    return true;
}

// Returns whether to go on waiting.
static bool handle_signals(RunningProgram *running) {
    if (runner_take_signals(running->runner)) {
        kill(-running->child, SIGSTOP);
        runner_pause(running->runner);
        kill(-running->child, SIGCONT);
    }
    return !running->runner->interruption && !has_ended(running);
}

static void await_end(RunningProgram *running) {
    enum { SIGNALS, OUTPUT, ERRORS };
    struct pollfd events[] = {[SIGNALS] = {running->runner->signals, POLLIN, 0},
                              [OUTPUT] = {running->output_reader, POLLIN, 0},
                              [ERRORS] = {running->errors_reader, POLLIN, 0}};
    running->sampled_at = runner_clock(running->runner);
    for (;;) {
        poll(events, COUNT_OF(events), SAMPLE_INTERVAL / MILLISECOND);
        if (events[OUTPUT].revents)
            read_some(running->output_reader, &running->output);
        if (events[ERRORS].revents)
            read_errors(running);
        if (has_printed_too_much(running) || (events[SIGNALS].revents && !handle_signals(running)))
            return;
        int64_t now = runner_clock(running->runner);
        if (now - running->sampled_at >= SAMPLE_INTERVAL && !is_within_limits(running, now))
            return;
    }
}

static int64_t microseconds(struct timeval time) {
    return time.tv_sec * SECOND + time.tv_usec;
}

static void kill_and_reap(RunningProgram *running) {
    kill(-running->child, SIGKILL);
    kill(running->child, SIGKILL);
    int64_t time = 0;
    struct rusage usage;
    for (pid_t due = running->child; wait4(due, NULL, 0, &usage) > 0; due = -running->child)
        time += microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
    running->run->time = time;
    // Those that left the group.
    while (running->runner->owns_every_child && has_children() && kill_own_children())
        wait(NULL);
}

static void collect(RunningProgram *running, Span input) {
    Run *run = running->run;
    while (!has_printed_too_much(running) && read_some(running->output_reader, &running->output))
        continue;
    read_errors(running);
    run->output = buffer_span(&running->output);
    run->errors = buffer_span(&running->errors);
    run->input_use = input_use_of(running, input);
    if (has_printed_too_much(running))
        run->ending = STOPPED_FOR_OUTPUT;
    else if (run->time > run->limits.time && run->ending != STOPPED_FOR_MEMORY)
        run->ending = STOPPED_FOR_TIME;
}

static bool run_with_streams(RunningProgram *running, Launch launch, Span input) {
    running->child = process_start(launch, running->run->limits, running->streams);
    if (running->child < 0) {
        complain("Cannot start %s: %s.", launch.arguments[0], strerror(errno));
        return false;
    }
    await_end(running);
    kill_and_reap(running);
    collect(running, input);
    return !running->runner->interruption;
}

bool runner_run(Runner *runner, Arena *arena, Launch launch, Limits limits, Span input, Run *run) {
    *run = (Run){.limits = limits};
    if (runner->interruption)
        return false;
    RunningProgram running = {
        runner, run, {-1, -1, -1}, -1, -1, .output.arena = arena, .errors.arena = arena};
    bool has_run = open_streams(&running, input) && run_with_streams(&running, launch, input);
    close_streams(&running);
    return has_run;
}
