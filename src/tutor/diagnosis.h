// From what was seen of a program to at most one cause. It is a function of plain data, and runs
// nothing: uvad stress, uvad grade and the exam each collect the evidence in their own way.
#pragma once

#include "tutor/evidence.h"

typedef enum {
    BASIS_SEEN,  // a fact of a run, or the result of an experiment
    BASIS_FITS,  // a known mistake that predicts every small test's output
    BASIS_GUESS, // a known mistake or a test's hint that fits the failure, and that no output
                 // contradicts
} Basis;

typedef struct {
    const char *code; // NULL if no cause is known
    Basis basis;
    const char *detail;     // in the arena
    const Mistake *mistake; // with BASIS_FITS
} Cause;

// The cause is about the failure's own input. It is better to give no cause than a false one.
Cause diagnose(Context *context, const Evidence *evidence);

// Such as "fits".
const char *basis_name(Basis basis);

// Adds the member "tests", and "cause" if there is one.
void diagnosis_add_json(const Evidence *evidence, Cause cause, Json *reply);

// A hint is given only if it is about the failure's own input, and no output contradicts it.
Cause guess_by_hint(Context *context, const Evidence *evidence);

// Whether a test's hint could explain a wrong answer to it, as far as that one output shows.
bool hint_agrees_with(Context *context, const NamedTest *test, Sample sample);
