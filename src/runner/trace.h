// Watches a program's system calls, to see what it asked for and did not get. A C program says
// nothing when fopen fails, and its crash on the next line is only a result.
#pragma once

#include "base/buffer.h"

// For a new process, before it enters the sandbox. It returns in a child, whose stdout then goes to
// stderr. The process itself stays to watch that child, and writes what it sees on stdout.
MUST_CHECK bool trace_begin(void);

// Each is NULL, or words in the arena.
typedef struct {
    const char *refused;      // what the sandbox did not let it do: "open "/tmp/log""
    const char *missing_file; // that it tried to read, in quotes
} FailedCalls;

// From the stdout of a watched run. A runtime fails many calls of its own, so only those count that
// the source mentions.
FailedCalls trace_read(Arena *arena, Span output, Span source);
