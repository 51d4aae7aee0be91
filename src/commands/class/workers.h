// Each student is graded by a process of its own, a worker, so that several run at once and none
// can spoil another's results. A worker fills its result in memory that all the processes share.
#pragma once

#include "commands/class/result.h"

enum { MAX_JOBS = 256 };

// Gives a result for each student, which lasts until the process ends; or NULL, and the runner has
// the reason. After an interruption, some are not done. The class may have other students
// afterwards: see Group.
Result *workers_grade(Grading grading, Class *class);
