// Makes a failing input as small as it can be. It knows no problem and runs no program: it asks
// the problem for simpler candidates, and its caller whether one still fails.
#pragma once

#include "problems/problem.h"

typedef enum { PROBE_PASSES, PROBE_FAILS, PROBE_GIVES_UP } ProbeResult;

// Each input that fails is smaller than all before it, so the last is the result. An input lasts
// only for the call. It is valid, and draws no kind of note that the first did not.
typedef struct {
    ProbeResult (*run)(void *state, Span input);
    void *state;
} Probe;

// `tests` are the named tests that are not known to pass, to the end of the problem's list. Returns
// whether nothing is left to try.
bool shrink(const Problem *problem, Context *context, Span input, const NamedTest *tests,
            Probe probe);
