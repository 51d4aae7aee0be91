// The students of a class, from the folders, archives and sources that a teacher names.
#pragma once

#include "runner/submission.h"

typedef struct {
    const char *name;
    const char *path;     // of what was handed in
    const char *shown;    // that path in the student's own report
    const char *location; // what comes before `shown` for the teacher
    bool is_named_directly;
} Student;

// Its strings live in the arena.
typedef struct {
    Runner *runner;
    Arena *arena;
    const char *reports; // the folder for them, which is no student; or NULL

    // Its own, from here on.
    Buffer links; // the paths of those that were left out, as Strings
    const Student *students;
    size_t count;
    bool lacks_archive_tool;
} Class;

// If it fails, the runner has the reason. Archives are unpacked in the runner's parent folder.
MUST_CHECK bool class_read(Class *class, Strings paths);

void student_open(const Student *student, Submission *submission);
