// Decides every verdict on a program. It prints nothing: a program or a student goes in, and one
// result comes out.
//
// `uvad stress` is one process, which tests one program (stress.h). `uvad grade` is these:
//
//     uvad grade                    reads the class (class.h), and prints the results
//     └─ a worker for each student  --jobs at once (workers.h); fills one Result (student.h)
//        ├─ a tool                  unpacks or builds, in the sandbox
//        ├─ the program             once for each test, in the sandbox (stress.h)
//        └─ after a hang, helpers   run the other tests side by side (hangs.c)
//           └─ the program
//
// The results are in memory that these processes share. A program shares nothing with them.
#pragma once

#include "judge/report.h"
#include "judge/workers.h"
