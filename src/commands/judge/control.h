// Whose fault is a failure? Each language has a tiny right program, the control. If that fails too,
// when it is built and run in the same way, the fault is in a tool or in the machine.
#pragma once

#include "commands/languages/program.h"

// Tries the control for this program's language, unless that has passed before under this runner's
// parent folder. `trace` is then what it asked for and did not get: see sandbox/trace.h. If the
// control fails, so does the step.
bool control_run(const Program *program, int64_t time_limit, Span *trace);
