// Each student is graded by a process of its own, a worker, so that several run at once and none
// can spoil another's results. A worker fills them in memory that all the processes share.
#pragma once

#include "judge/student.h"

enum { MAX_JOBS = 256 };

// After an interruption, some results are not done. If it fails, the runner has the reason.
MUST_CHECK bool workers_grade(const Grading *grading, const Class *class, StudentResults *results);
