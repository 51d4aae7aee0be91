// What this process may use of the machine, containers included.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t cpus;        // by affinity and cgroup quota
    uint64_t memory;      // the cgroup's limit in bytes, or UINT64_MAX
    uint64_t descriptors; // the open-file limit
} Machine;

// Also raises the open-file limit as far as it goes. `root` goes before /proc and /sys, and is ""
// except in tests.
Machine machine_inspect(const char *root);
