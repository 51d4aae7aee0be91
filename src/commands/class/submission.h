// What one student handed in: files, folders and archives. This lists every source in it that can
// start. Which of them is the student's answer shows only when they are run.
#pragma once

#include "commands/class/programs.h"

// One entry of a class. It owns nothing.
typedef struct {
    const char *path;
    const char *shown; // that path as its owner is to see it
    // For a file that a download has renamed: its name in a folder with the student's other files.
    const char *own_name;
    const char *loss; // why a file of it could not be unpacked, in place of a path; or NULL
} Upload;

// Its strings live in the arena.
typedef struct {
    Runner *runner;
    Arena *arena;
    const char *function; // that a LeetCode solution defines; NULL for the judge's format
    Selection selection;

    // The caller sets the members above. Once it is open, it has a program, a refusal, or both.
    Sources programs[MAX_PROGRAMS]; // those nearest the top
    size_t count;
    size_t count_found;  // which may be more
    const char *refusal; // a sentence on the first thing that could not be looked at; or NULL
    const char *refused; // the path of that, as it is shown
    Buffer files;        // the names of all that are the student's own, as Strings
    Buffer missing;      // the Debian packages that it needs and that are not installed; the same
    Buffer folders;      // temporary ones; the same
} Submission;

// Hidden files, and what macOS adds to an archive.
bool is_hidden_name(const char *name);

// `shown` is the name of all the uploads together. No link below an upload is followed.
void submission_open(Submission *submission, const Upload *uploads, size_t count,
                     const char *shown);

// Takes one source or executable file. With `stays_in_place` it is the user's own: see Sources.
void submission_open_file(Submission *submission, const char *path, const char *shown,
                          bool stays_in_place);

// Such as "a.pdf, b.py and 3 more"; empty if it has no other file than `except`.
const char *submission_list_files(Submission *submission, const char *except);

void submission_close(Submission *submission);
