// What /proc tells of the processes that a program consists of.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    int64_t time; // of CPU, in microseconds
    size_t memory;
    bool is_running; // or ready to, rather than waiting
} Usage;

Usage usage_of_group(pid_t group);

// Kills each child of this process. Returns whether there was one.
bool kill_own_children(void);
