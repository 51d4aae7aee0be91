#include "commands/sandbox/run.h"

#include "base/clock.h"
#include "commands/sandbox/input_file.h"
#include "commands/sandbox/processes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define SAMPLE_INTERVAL (25 * MILLISECOND)
#define FOLDER_INTERVAL (200 * MILLISECOND)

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
    const Sandbox *sandbox;
    Streams streams; // the program's ends
    int output_reader;
    int errors_reader;
    Buffer output;
    Buffer errors;
    size_t input_size;
    pid_t child;
    int64_t sampled_at;
    int64_t folder_seen_at;
    int64_t waited; // for how long the program did nothing
} RunningProgram;

static bool open_pipe(int *reader, int *writer) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;

    *reader = ends[0];
    *writer = ends[1];
    return fcntl(*reader, F_SETFL, O_NONBLOCK) == 0;
}

static bool open_streams(RunningProgram *running, const char *input_file, Span input) {
    Streams *streams = &running->streams;
    streams->input = input_file ? open(input_file, O_RDONLY | O_CLOEXEC) : input_file_open(input);
    if (streams->input < 0 || !open_pipe(&running->output_reader, &streams->output) ||
        !open_pipe(&running->errors_reader, &streams->errors))
        return runner_fail(running->runner,
                           "Cannot open the program's stdin, stdout and stderr: %s.",
                           strerror(errno));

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

// Its files are `nameless_size` and those in its folder. False if they are too many, or cannot be
// measured.
static bool check_files(RunningProgram *running, size_t nameless_size, FolderUse *use) {
    const Sandbox *sandbox = running->sandbox;
    FolderUse limits = sandbox->limits;
    if (!folder_measure(sandbox->folder, use))
        return runner_fail(running->runner, "Cannot measure the files that the program made: %s.",
                           strerror(errno));

    running->folder_seen_at = runner_clock(running->runner);
    bool is_too_much = use->largest_file >= limits.largest_file ||
                       use->size + nameless_size > limits.size || use->count > limits.count;
    if (is_too_much && sandbox->mode != SANDBOX_TURNED_OFF)
        running->run->ending = STOPPED_FOR_FILES;
    return running->run->ending != STOPPED_FOR_FILES;
}

// A program that has filled a pipe waits for us.
static bool has_unread_output(const RunningProgram *running) {
    struct pollfd pipes[] = {{running->output_reader, POLLIN, 0},
                             {running->errors_reader, POLLIN, 0}};
    return poll(pipes, COUNT_OF(pipes), 0) > 0;
}

// A busy machine delays a program, and that is not the program's doing. So only time in which none
// of its threads could have run counts as waiting.
static bool is_within_limits(RunningProgram *running, int64_t now) {
    Run *run = running->run;
    Usage usage;
    if (!family_measure(running->child, running->runner->owns_every_child, &usage))
        return runner_fail(running->runner, NO_PROC);

    if (!usage.is_running && usage.time == run->time && !has_unread_output(running))
        running->waited += clock_earlier(now - running->sampled_at, 2 * SAMPLE_INTERVAL);

    running->sampled_at = now;
    run->time = usage.time;
    run->memory = usage.memory > run->memory ? usage.memory : run->memory;

    int64_t with_waiting = run->limits.time + clock_earlier(run->limits.time, SECOND);
    if (usage.memory > run->limits.memory)
        run->ending = STOPPED_FOR_MEMORY;
    else if (usage.time > run->limits.time)
        run->ending = STOPPED_FOR_TIME;
    else if (usage.time + running->waited > with_waiting)
        run->ending = STOPPED_FOR_WAITING;
    else if (running->sandbox && (usage.nameless_files > running->input_size ||
                                  now - running->folder_seen_at >= FOLDER_INTERVAL))
        return check_files(running, usage.nameless_files, &(FolderUse){0});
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

// A program may write each line by itself, and to wake us for each would cost it much time. So
// after a short piece we let more gather. If the program ends, a signal ends that pause at once.
static void read_output(RunningProgram *running) {
    enum { SHORT_PIECE = 4096, PAUSE_MILLISECONDS = 1 };
    size_t before = running->output.size;

    read_some(running->output_reader, &running->output);
    if (running->output.size - before < SHORT_PIECE)
        poll(&(struct pollfd){running->runner->signals, POLLIN, 0}, 1, PAUSE_MILLISECONDS);
}

static void await_end(RunningProgram *running) {
    enum { SIGNALS, OUTPUT, ERRORS };
    struct pollfd events[] = {[SIGNALS] = {running->runner->signals, POLLIN, 0},
                              [OUTPUT] = {running->output_reader, POLLIN, 0},
                              [ERRORS] = {running->errors_reader, POLLIN, 0}};
    running->sampled_at = running->folder_seen_at = runner_clock(running->runner);

    for (;;) {
        poll(events, COUNT_OF(events), SAMPLE_INTERVAL / MILLISECOND);
        if (events[OUTPUT].revents)
            read_output(running);
        if (events[ERRORS].revents)
            read_errors(running);

        if (has_printed_too_much(running) || (events[SIGNALS].revents && !handle_signals(running)))
            return;

        int64_t now = runner_clock(running->runner);
        if (now - running->sampled_at >= SAMPLE_INTERVAL && !is_within_limits(running, now))
            return;
    }
}

// Reaps one, and adds its time to the run's.
static bool reap(pid_t due, Run *run) {
    struct rusage usage;
    if (wait4(due, NULL, 0, &usage) <= 0)
        return false;

    run->time += (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * SECOND + usage.ru_utime.tv_usec +
                 usage.ru_stime.tv_usec;
    return true;
}

static void kill_and_reap(RunningProgram *running) {
    kill(-running->child, SIGKILL);
    kill(running->child, SIGKILL);

    running->run->time = 0;
    for (pid_t due = running->child; reap(due, running->run);)
        due = -running->child;

    // Those that left the group.
    while (running->runner->owns_every_child && has_children() && kill_own_children())
        reap(-1, running->run);
}

static void collect(RunningProgram *running, Span input) {
    Run *run = running->run;
    while (!has_printed_too_much(running) && read_some(running->output_reader, &running->output))
        continue;
    read_errors(running);

    run->output = buffer_span(&running->output);
    run->errors = buffer_span(&running->errors);
    run->input_use =
        input_file_use(running->streams.input, running->runner->sees_every_read && input.size > 0);

    if (has_printed_too_much(running))
        run->ending = STOPPED_FOR_OUTPUT;
    else if (run->time > run->limits.time && run->ending != STOPPED_FOR_MEMORY)
        run->ending = STOPPED_FOR_TIME;
}

// A program that fails on a full disk may be right. A tool removes its files when it fails, so it
// leaves some room, and only its message shows what happened.
static bool has_met_full_disk(const Run *run, const Sandbox *sandbox) {
    size_t room =
        run_succeeded(run) || run_was_stopped(run) ? SIZE_MAX : folder_free_space(sandbox->folder);
    const char *message = strerror(ENOSPC);
    return room < MEBIBYTE ||
           (room < sandbox->limits.largest_file &&
            (span_find(run->output, message) || span_find(run->errors, message)));
}

static bool leave_sandbox(RunningProgram *running) {
    const Sandbox *sandbox = running->sandbox;
    FolderUse use;
    check_files(running, 0, &use);
    bool is_disk_full = has_met_full_disk(running->run, sandbox);

    if (sandbox->is_emptied && use.count > 0 && !folder_empty(sandbox->folder))
        return runner_fail(running->runner, "The program made files that cannot be removed.");

    if (!is_disk_full)
        return true;
    errno = ENOSPC;
    return runner_fail_to_write(running->runner);
}

static bool run_with_streams(RunningProgram *running, Launch launch, Span input) {
    running->child = process_start(launch, running->run->limits, running->streams);
    if (running->child < 0)
        return runner_fail(running->runner, "Cannot start %s: %s.", launch.arguments[0],
                           strerror(errno));

    await_end(running);
    kill_and_reap(running);
    collect(running, input);

    return (!launch.sandbox || leave_sandbox(running)) && runner_can_run(running->runner);
}

static bool run_once(Runner *runner, Arena *arena, Launch launch, Limits limits, Span input,
                     Run *run) {
    *run = (Run){.limits = limits};
    if (!runner_can_run(runner) || arena->failure != ARENA_OK || !*launch.arguments)
        return false;

    RunningProgram running = {.runner = runner,
                              .run = run,
                              .sandbox = launch.sandbox,
                              .input_size = input.size,
                              .streams = {.input = -1, .output = -1, .errors = -1},
                              .output_reader = -1,
                              .errors_reader = -1,
                              .output.arena = arena,
                              .errors.arena = arena};

    bool has_run = open_streams(&running, launch.input_file, input) &&
                   run_with_streams(&running, launch, input);
    close_streams(&running);
    return has_run;
}

bool runner_run(Runner *runner, Arena *arena, Launch launch, Limits limits, Span input, Run *run) {
    runner_begin_run(runner);
    bool has_run = run_once(runner, arena, launch, limits, input, run);
    runner_end_run(runner);
    return has_run;
}

bool runner_confirm_failure(Runner *runner, Arena *arena, Launch launch, Span input,
                            const Run *failed) {
    if (runner->turns_file <= 0)
        return true;

    bool was_alone = runner->is_alone;
    Run again;
    runner_begin_alone(runner);
    bool has_run = runner_run(runner, arena, launch, failed->limits, input, &again);
    if (!was_alone)
        runner_end_alone(runner);

    if (has_run && (again.ending != failed->ending || again.code != failed->code))
        return runner_fail(runner, "A step failed beside other programs, and not alone.");
    return has_run;
}
