#include "cli/stress/child.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STACK_SIZE = 256 * 1024 * 1024, SPARE_SECONDS = 2 };

static void set_limit(__rlimit_resource_t resource, rlim_t value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return;
    limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
    setrlimit(resource, &limit);
}

static void set_limits(Limits limits) {
    set_limit(RLIMIT_STACK, STACK_SIZE);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_FSIZE, limits.output + 1);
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

static void close_others_on_exec(void) {
    enum { FIRST = STDERR_FILENO + 1, USUAL_LIMIT = 1024 };
    if (close_range(FIRST, ~0U, CLOSE_RANGE_CLOEXEC) != 0) // before Linux 5.11
        for (int descriptor = FIRST; descriptor < USUAL_LIMIT; descriptor++)
            fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

// Returns only if it fails.
static void become(Launch launch, Limits limits, Streams streams) {
    if (setpgid(0, 0) != 0 || dup2(streams.input, STDIN_FILENO) < 0 ||
        dup2(streams.output, STDOUT_FILENO) < 0 ||
        dup2(launch.merges_errors ? streams.output : streams.errors, STDERR_FILENO) < 0 ||
        (launch.folder && chdir(launch.folder) != 0))
        return;
    for (const char *const *name = launch.variables; name && *name; name += 2)
        setenv(name[0], name[1], 1);
    close_others_on_exec();
    set_limits(limits);
    // Undefined behaviour then repeats from run to run, and older sanitizers can start.
    personality((unsigned)personality(0xFFFFFFFF) | ADDR_NO_RANDOMIZE);
    reset_signals();
    execvp(launch.arguments[0], (char *const *)launch.arguments);
}

pid_t child_start(Launch launch, Limits limits, Streams streams) {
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
