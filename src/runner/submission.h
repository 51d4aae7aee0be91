// What one student handed in: a file, a folder or an archive. This finds the programs in it.
#pragma once

#include "runner/program.h"

enum { MAX_PROGRAMS = 20 };

// A program; or else a `refusal`, which says what was found in place of one.
typedef struct {
    Sources sources; // with a refusal, only `shown` and `main` are set
    const char *refusal;
} Entry;

// The caller sets the first three, and leaves the rest zero. Its strings live in the arena.
typedef struct {
    Runner *runner;
    Arena *arena;
    const char *function; // that a LeetCode solution defines; NULL for the judge's format

    Entry entries[MAX_PROGRAMS];
    size_t count;    // at least 1, once it is open
    Buffer unpacked; // temporary folders, as Strings
} Submission;

// Hidden files, and what macOS adds to an archive.
bool is_hidden_name(const char *name);

// `shown` is the path as its owner is to see it. No link below `path` is followed.
void submission_open(Submission *submission, const char *path, const char *shown);

// Takes one source or executable file. With `stays_in_place` it is the user's own: see Sources.
void submission_open_file(Submission *submission, const char *path, const char *shown,
                          bool stays_in_place);

// Adds the Debian packages that its programs need and that are not installed, unless the list has
// them.
void submission_list_missing(const Submission *submission, Buffer *packages);

void submission_close(Submission *submission);
