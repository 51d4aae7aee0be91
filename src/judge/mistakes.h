// Finds the known mistake that explains a wrong answer.
#pragma once

#include "judge/cases.h"

// The first that fits, or NULL. A blank output has too many causes to be given one.
const Mistake *mistake_find(Context *context, Cases cases, Span expected, Span output);
