#include "cli/stress/processes.h"

#include "base/clock.h"
#include "base/decimal.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    pid_t id;
    pid_t parent;
    pid_t group;
    char state;
    long ticks[4]; // in user and in kernel mode, then the same for the children that it reaped
    long pages;
} Process;

// The fields are those of proc(5). The name before them may hold any byte.
static bool parse_stat(const char *text, Process *process) {
    const char *name_end = strrchr(text, ')');
    long *ticks = process->ticks;
    return name_end && sscanf(text, "%d", &process->id) == 1 &&
           sscanf(name_end,
                  ") %c %d %d %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld %*s %*s %*s %*s %*s "
                  "%*s %ld",
                  &process->state, &process->parent, &process->group, &ticks[0], &ticks[1],
                  &ticks[2], &ticks[3], &process->pages) == 8;
}

static bool read_stat(DIR *proc, const char *id, Process *process) {
    char path[sizeof(struct dirent) + sizeof "/stat"];
    snprintf(path, sizeof path, "%s/stat", id);
    int descriptor = openat(dirfd(proc), path, O_RDONLY | O_CLOEXEC);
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

Usage usage_of_group(pid_t group) {
    Usage usage = {0};
    DIR *proc = opendir("/proc");
    for (Process process; next_process(proc, &process);) {
        if (process.group != group)
            continue;
        for (size_t i = 0; i < COUNT_OF(process.ticks); i++)
            usage.time += process.ticks[i] * SECOND / sysconf(_SC_CLK_TCK);
        usage.memory += (size_t)(process.pages * sysconf(_SC_PAGESIZE));
        usage.is_running |= process.state == 'R';
    }
    return usage;
}

bool kill_own_children(void) {
    bool found = false;
    DIR *proc = opendir("/proc");
    for (Process process; next_process(proc, &process);)
        found |= process.parent == getpid() && kill(process.id, SIGKILL) == 0;
    return found;
}
