// Each test that hangs costs the whole time limit, and a shorter limit could give a slow program a
// false mark. So after a first hang, helper processes run the other tests side by side.
#pragma once

#include "commands/judge/judge.h"

// By the index of the test. For a test that does not hang, the run is all zeros.
typedef struct {
    Run runs[MAX_TESTS];
} Hangs;

// Runs the tests that follow the one at `index`, whose run was `hang`.
Hangs hangs_find(Judge *judge, size_t index, const Run *hang);
