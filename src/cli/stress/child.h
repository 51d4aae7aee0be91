// Starts a process in a group of its own, with nothing of ours but the environment.
#pragma once

#include "cli/stress/runner.h"

#include <sys/types.h>

typedef struct {
    int input;
    int output;
    int errors;
} Streams;

// The process's id, which is also its group's; or -1, and errno tells why.
pid_t child_start(Launch launch, Limits limits, Streams streams);
