// Processes as Linux has them: how one is started, and what /proc says about them.
#pragma once

#include "runner/runner.h"

#include <limits.h>
#include <sys/types.h>

typedef struct {
    int input;
    int output;
    int errors;
} Streams;

// Starts a process in a group of its own, with nothing of ours but the environment. Returns its id,
// which is also its group's; or -1, and errno tells why.
pid_t process_start(Launch launch, Limits limits, Streams streams);

// Finds the file that a launch of this name would start.
bool find_executable(const char *name, char path[PATH_MAX]);

typedef struct {
    int64_t time; // of CPU, in microseconds
    size_t memory;
    bool is_running; // or ready to, in any thread
} Usage;

Usage usage_of_group(pid_t group);

// Kills each child of this process. Returns whether there was one.
bool kill_own_children(void);
