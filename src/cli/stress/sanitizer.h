// Runs a failing input once more on a build with ASan, UBSan and libstdc++'s assertions.
#pragma once

#include "cli/stress/attempt.h"
#include "cli/stress/program.h"

// A sentence in the program's arena; NULL if they find nothing, or there is no such build.
const char *sanitizer_finding(Program *program, const Attempt *failure);
