// The students of a class, from the folders, archives and sources that a teacher names.
#pragma once

#include "commands/class/downloads.h"

// One of those that the teacher names.
typedef struct {
    const char *location; // what comes before an entry's name for the teacher; empty for a source
    const Entry *entries; // each as a student of its own
    size_t count;
    const Platform *platform; // whose download its names look like; or NULL
    bool ignores_form;        // of those names, since it made one student of several
} Group;

typedef struct {
    const char *name;  // in the results
    const char *shown; // in the student's own report
    const Upload *uploads;
    size_t upload_count;
    Group *group;
    bool is_from_form; // of a download, which gave the uploads to this student
    bool is_folder;    // the first upload is
} Student;

// All that it points at lives in the arena.
typedef struct {
    Runner *runner;
    Arena *arena;
    Error *error;        // why the class cannot be read
    const char *reports; // the folder for them, which is no student; or NULL

    // The caller sets the members above, and leaves those below at zero.
    Group *groups;
    size_t group_count;
    Student *students;
    size_t count;
    Buffer links;   // the paths of those that were left out, as Strings
    Buffer notes;   // sentences on how the class was read; the same
    Buffer missing; // the Debian packages that its own archives need; the same
} Class;

// Archives are unpacked in the runner's parent folder.
MUST_CHECK bool class_read(Class *class, Strings paths);

// Lists the students anew, after a change to a group.
void class_list_students(Class *class);

void student_open(const Student *student, Submission *submission);

// Where the teacher finds a file that the student's report shows so.
const char *student_locate(Arena *arena, const Student *student, const char *shown);
