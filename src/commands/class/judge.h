// Decides every verdict on a program. It prints nothing: a program or a student goes in, and one
// result comes out.
//
// `uvad stress` is one process, which tests one program (stress.h). `uvad grade` is these:
//
//     uvad grade                    reads the class (class.h), and prints the results
//     └─ a worker for each student  --jobs at once (workers.h); fills one Result (result.h)
//        ├─ a tool                  unpacks or builds, in the sandbox
//        ├─ each program            once for each test, in the sandbox (choice.h, stress.h)
//        ├─ the control program     after a total failure: is it the machine's? (control.c)
//        └─ after a hang, helpers   run the other tests side by side (hangs.c)
//           └─ the program
//
// The results are in memory that these processes share. A program shares nothing with them.
// A step that fails is repeated while the other workers wait. If it then passes, or if a student
// gets no verdict, that student is graded again at the end, alone.
#pragma once

#include "commands/class/workers.h"
#include "commands/judge/report.h"
