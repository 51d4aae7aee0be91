// Each student is graded by a process of its own, a worker, so that several run at once and none
// can spoil another's results:
//
//     uvad grade                    reads the class (class.h), and prints the results
//     └─ a worker for each student  --jobs at once; fills one Result (result.h)
//        ├─ a tool                  unpacks or builds, in the sandbox
//        ├─ each program            once for each test, in the sandbox (choice.h)
//        ├─ the control program     after a total failure: is it the machine's? (judge/control.h)
//        └─ after a hang, helpers   run the other tests side by side (judge/hangs.h)
//           └─ the program
//
// The results are in memory that these processes share. A program shares nothing with them.
// A run that fails is repeated while the other workers wait. If it then passes, or if a student
// gets no verdict, that student is graded again at the end, alone.
#pragma once

#include "commands/class/result.h"

enum { MAX_JOBS = 256 };

// Gives a result for each student, which lasts until the process ends; or NULL, and the class has
// the error. After an interruption, some are not done. The class may have other students
// afterwards: see Group.
Result *workers_grade(const Grading *grading, Class *class);
