// Watches a program's system calls, to see what it asked for and did not get. A C program says
// nothing when fopen fails, and its crash on the next line is only a result.
#pragma once

#include "base/buffer.h"

// For a new process, before it enters the sandbox. It returns in a child, whose stdout then goes to
// stderr. The process itself stays to watch that child, and writes what it sees on stdout.
MUST_CHECK bool trace_begin(void);

// These read a trace, which is the stdout of a watched run. Words are in the arena, or NULL.

// What the sandbox did not let it do, such as: open "/tmp/log". A runtime meets refusals of its
// own, so those in `usual`, the trace of a harmless program, do not count.
const char *trace_find_refusal(Arena *arena, Span trace, Span usual);

// A file that the source names and tried to read, in quotes.
const char *trace_find_missing_file(Arena *arena, Span trace, Span source);

bool trace_shows_lack_of_memory(Span trace);

// Whether it used memory that is not its own, other than past the end of a full stack.
bool trace_shows_stray_access(Span trace);
