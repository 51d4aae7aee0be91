#include "commands/sandbox/processes.h"

#include "base/clock.h"
#include "base/decimal.h"
#include "commands/sandbox/trace.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SPARE_SECONDS = 2 };

static void set_limit(__rlimit_resource_t resource, rlim_t value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0)
        setrlimit(resource, &(struct rlimit){at_most(value, limit.rlim_max), limit.rlim_max});
}

rlim_t address_limit(void) {
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
}

rlim_t stack_size(void) {
    struct rlimit limit;
    rlim_t allowed = getrlimit(RLIMIT_STACK, &limit) == 0 ? limit.rlim_max : RLIM_INFINITY;
    return at_most(at_most(FULL_STACK_SIZE, allowed), address_limit() / STACKS_IN_MEMORY);
}

static void set_limits(Limits limits) {
    set_limit(RLIMIT_STACK, stack_size());
    set_limit(RLIMIT_CORE, 0);
    // The runner keeps the time. This is for when the runner is itself stopped or killed.
    set_limit(RLIMIT_CPU, (rlim_t)(limits.time / SECOND + SPARE_SECONDS));
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static void reset_signals(void) {
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);

    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

enum { ASK_PERSONALITY = -1 };

bool can_fix_addresses(void) {
    int own = personality((unsigned)ASK_PERSONALITY);
    return personality((unsigned)own | ADDR_NO_RANDOMIZE) >= 0 && personality((unsigned)own) >= 0;
}

static void set_variables(Launch launch) {
    if (launch.sandbox && launch.sandbox->mode != SANDBOX_TURNED_OFF) {
        clearenv();
        setenv("HOME", launch.sandbox->folder, 1);
    }

    if (launch.sandbox)
        setenv("TMPDIR", launch.sandbox->folder, 1);

    for (Strings variable = launch.variables; variable && *variable; variable++)
        putenv((char *)*variable);
}

static bool take_streams(Streams streams, bool merges_errors) {
    return dup2(streams.input, STDIN_FILENO) >= 0 && dup2(streams.output, STDOUT_FILENO) >= 0 &&
           dup2(merges_errors ? streams.output : streams.errors, STDERR_FILENO) >= 0;
}

// Returns only if it fails. In a session of its own, a program has no terminal, and cannot join a
// group of the user's.
static void become(Launch launch, Limits limits, Streams streams) {
    if ((launch.sandbox ? setsid() : setpgid(0, 0)) < 0)
        return;
    if (!take_streams(streams, launch.merges_errors))
        return;
    if (launch.sandbox && !launch.stays_in_our_folder && chdir(launch.sandbox->folder) != 0)
        return;

    set_variables(launch);
    close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
    set_limits(limits);
    // Undefined behaviour then repeats from run to run, and older sanitizers can start.
    personality((unsigned)personality((unsigned)ASK_PERSONALITY) | ADDR_NO_RANDOMIZE);
    reset_signals();

    if (launch.is_traced && !trace_begin())
        return;
    if (launch.sandbox && !sandbox_enter(launch.sandbox))
        return;
    execvp(launch.arguments[0], (char *const *)launch.arguments);
}

pid_t process_start(Launch launch, Limits limits, Streams streams) {
    int report[2]; // carries errno, or closes at a successful exec
    if (pipe2(report, O_CLOEXEC) != 0)
        return -1;

    pid_t child = fork();
    if (child == 0) {
        become(launch, limits, streams);
        _exit(write(report[1], &errno, sizeof errno) < 0);
    }

    int error = errno;
    close(report[1]);
    if (child > 0 && read(report[0], &error, sizeof error) > 0) {
        waitpid(child, NULL, 0);
        child = -1;
    }

    close(report[0]);
    errno = error;
    return child;
}

Span search_path(void) {
    const char *folders = getenv("PATH");
    return span_of(folders ? folders : "/bin:/usr/bin");
}

bool find_executable_in(Span *folders, const char *name, char path[PATH_MAX]) {
    while (folders->size > 0) {
        Span folder = span_before(*folders, ":");
        *folders = span_after(*folders, ":");
        if (snprintf(path, PATH_MAX, "%.*s%s%s", (int)folder.size, folder.data,
                     folder.size > 0 ? "/" : "", name) < PATH_MAX &&
            access(path, X_OK) == 0)
            return true;
    }
    return false;
}

bool find_executable(const char *name, char path[PATH_MAX]) {
    if (strchr(name, '/'))
        return snprintf(path, PATH_MAX, "%s", name) < PATH_MAX && access(path, X_OK) == 0;

    Span folders = search_path();
    return find_executable_in(&folders, name, path);
}

typedef struct {
    pid_t id;
    pid_t parent;
    pid_t group;
    pid_t session;
    char state;
    long ticks[4]; // in user and in kernel mode, then the same for the children that it reaped
    long started;  // in ticks since the system started
    long pages;
} Process;

// The fields are those of proc(5). The name before them may hold any byte.
static bool parse_stat(const char *text, Process *process) {
    const char *name_end = strrchr(text, ')');
    long *ticks = process->ticks;
    return name_end && sscanf(text, "%d", &process->id) == 1 &&
           sscanf(name_end,
                  ") %c %d %d %d %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld %*s %*s %*s %*s %ld "
                  "%*s %ld",
                  &process->state, &process->parent, &process->group, &process->session, &ticks[0],
                  &ticks[1], &ticks[2], &ticks[3], &process->started, &process->pages) == 10;
}

static bool read_stat(DIR *proc, const char *id, Process *process) {
    char path[sizeof(struct dirent) + sizeof "/stat"];
    snprintf(path, sizeof path, "%s/stat", id);
    int folder = dirfd(proc);
    int descriptor = folder < 0 ? -1 : openat(folder, path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;

    char text[1024] = "";
    ssize_t size = read(descriptor, text, sizeof text - 1);
    close(descriptor);
    return size > 0 && parse_stat(text, process);
}

// Closes `proc` at its end, and accepts NULL.
static bool next_process(DIR *proc, Process *process) {
    if (!proc)
        return false;

    for (const struct dirent *entry; (entry = readdir(proc));)
        if (is_digit(entry->d_name[0]) && read_stat(proc, entry->d_name, process))
            return true;
    closedir(proc);
    return false;
}

// The state of a process is only that of its first thread. "D" is a wait for a busy disk.
static bool has_running_thread(pid_t id) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/task", id);

    bool is_running = false;
    DIR *threads = opendir(path);
    for (Process thread; next_process(threads, &thread);)
        is_running |= thread.state == 'R' || thread.state == 'D';
    return is_running;
}

static bool read_process(DIR *proc, pid_t id, Process *process) {
    char name[16];
    snprintf(name, sizeof name, "%d", id);
    return read_stat(proc, name, process);
}

// It goes up through the parents, since a kernel need not list a process's children. One that is
// older than the child ends the search.
static bool is_in_family(DIR *proc, Process process, const Process *child, bool with_orphans) {
    while (process.id != child->id && process.group != child->id) {
        if (process.parent == child->parent)
            return with_orphans;
        if (process.started < child->started || !read_process(proc, process.parent, &process))
            return false;
    }
    return true;
}

// Several descriptors may lead to one file.
typedef struct {
    ino_t files[64];
    size_t count;
} SeenFiles;

static bool is_new(SeenFiles *seen, ino_t file) {
    for (size_t i = 0; i < seen->count; i++)
        if (seen->files[i] == file)
            return false;

    if (seen->count < COUNT_OF(seen->files))
        seen->files[seen->count++] = file;
    return true;
}

static size_t size_of_nameless_files(pid_t id, SeenFiles *seen) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/fd", id);
    DIR *descriptors = opendir(path);
    if (!descriptors) // it has ended
        return 0;

    size_t size = 0;
    struct stat file;
    for (const struct dirent *entry; (entry = readdir(descriptors));)
        if (fstatat(dirfd(descriptors), entry->d_name, &file, 0) == 0 && S_ISREG(file.st_mode) &&
            file.st_nlink == 0 && is_new(seen, file.st_ino))
            size += (size_t)file.st_size;

    closedir(descriptors);
    return size;
}

bool family_measure(pid_t child, bool with_orphans, Usage *usage) {
    DIR *proc = opendir("/proc");
    Process first;
    SeenFiles seen = {0};
    *usage = (Usage){0};
    if (!proc)
        return false;

    bool is_seen = read_process(proc, child, &first) && first.parent == getpid();
    for (Process process; next_process(proc, &process);) {
        if (!is_seen || !is_in_family(proc, process, &first, with_orphans))
            continue;

        for (size_t i = 0; i < COUNT_OF(process.ticks); i++)
            usage->time += process.ticks[i] * SECOND / sysconf(_SC_CLK_TCK);
        usage->memory += (size_t)(process.pages * sysconf(_SC_PAGESIZE));
        usage->nameless_files += size_of_nameless_files(process.id, &seen);
        usage->is_running |= has_running_thread(process.id);
    }
    return is_seen;
}

bool can_see_processes(void) {
    bool is_seen = false;
    DIR *proc = opendir("/proc");
    for (Process process; next_process(proc, &process);)
        is_seen |= process.id == getpid();
    return is_seen;
}

void end_orphans_of_sandboxes(void) {
    for (bool found = true; found;) {
        found = false;
        DIR *proc = opendir("/proc");
        for (Process process; next_process(proc, &process);)
            found |= process.parent == getpid() && process.session != getsid(0) &&
                     kill(process.id, SIGKILL) == 0 && waitpid(process.id, NULL, 0) > 0;
    }
}

bool has_children(void) {
    siginfo_t info;
    return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

bool kill_own_children(void) {
    bool found = false;
    DIR *proc = opendir("/proc");
    for (Process process; next_process(proc, &process);)
        found |= process.parent == getpid() && kill(process.id, SIGKILL) == 0;
    return found;
}
