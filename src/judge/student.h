// Grades one student: chooses the program, explains its failure, and fills the result.
#pragma once

#include "judge/result.h"

// It leaves the result not done if it is interrupted, or if memory runs out.
void student_grade(const Grading *grading, Runner *runner, const Student *student, Result *result);

// For a student whose grading ended with no result.
void student_give_up(const Grading *grading, Runner *runner, const Student *student,
                     Result *result);
