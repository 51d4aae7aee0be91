// Grades one student: tests each program, fills the results, and writes the report.
#pragma once

#include "judge/result.h"

// What is the same for every student.
typedef struct {
    const Tutor *tutor;
    Context *context;
    Plan plan;
    const char *reports;       // the folder for them; or NULL
    const char *shared_folder; // as in Program
} Grading;

// It leaves the results not done if it is interrupted.
void student_grade(const Grading *grading, Runner *runner, const Student *student,
                   StudentResults *results);

// For a student whose grading ended with no results.
void student_give_up(const Grading *grading, const Student *student, StudentResults *results);
