// Judges a program's output, and says why it is wrong.
#pragma once

#include "judge/cases.h"

// All that it points at lives in the arena, or is the caller's output.
typedef struct {
    Comparison comparison;
    const char *detail;
    const Mistake *mistake; // NULL if none fits
    Span expected;
    Span output; // as it was compared: in UTF-8, and without CRLF
} Judgement;

// Fails only for want of memory.
bool judge_output(Context *context, Cases cases, Span output, Judgement *judgement);

// Such as "wrong_answer".
const char *verdict_name(Verdict verdict);
