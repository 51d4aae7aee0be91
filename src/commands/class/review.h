// What shows only in the results of the whole class.
#pragma once

#include "commands/class/result.h"

// Names such as cs_1010_20260001_x.c only look like those of a download. This sets `ignores_form`
// for each group where the form has joined several people into one, and returns whether there is
// such a group.
bool review_drop_false_forms(Class *class, const Result *results);

// Adds a note to the class where a student's files seem to lie loose in it.
void review_note_lone_files(Class *class, const Result *results);

// A file that is the best program of several students, who handed in other programs too. It may be
// a solution that was handed out, and only the teacher knows.
typedef struct {
    const char *source; // one copy, as the teacher finds it; NULL if there is no such file
    size_t students;
} SharedProgram;

SharedProgram review_find_shared_program(const Class *class, const Result *results);
