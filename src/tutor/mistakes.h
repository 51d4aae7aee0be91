// Finds the known mistake that would print what a program printed, white space aside.
#pragma once

#include "tutor/check.h"

// An input, and the check of an output for it.
typedef struct {
    Cases cases;
    const Check *check;
    bool is_part; // of a larger run, so it says nothing of how an output starts or ends
} Sample;

// The first that fits one wrong answer, or NULL. That is only a likeness: other programs can print
// the same.
const Mistake *mistake_like(Context *context, Sample sample);

// The first that fits every one of the outputs, right and wrong, or NULL. It also knows mistakes
// that one output cannot tell from others.
const Mistake *mistake_fitting_all(Context *context, const Sample *samples, size_t count);
