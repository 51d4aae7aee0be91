// Finds the known mistake that would print what a program printed, white space aside.
#pragma once

#include "tutor/check.h"

// An input, and the check of an output for it.
typedef struct {
    Cases cases;
    const Check *check;
    bool is_part; // of a larger run, so it says nothing of how an output starts or ends
} Sample;

// The first that fits one wrong answer, or NULL. Other programs can print the same.
const Mistake *mistake_like(Context *context, Sample sample);

// All of a problem's known mistakes, most exact first; NULL past the last. Among them are those
// that one output cannot tell from others.
const Mistake *mistake_at(const Problem *problem, size_t index);

// Whether a program with this mistake could give the output, be that right or wrong.
bool mistake_predicts(const Mistake *mistake, Context *context, Sample sample);
