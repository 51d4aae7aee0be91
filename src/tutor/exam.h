// The exam: all the small named tests in one input, so that a program needs only one run, anywhere.
// Its one output is split again into an output for each test.
#pragma once

#include "tutor/diagnosis.h"
#include "tutor/printer.h"

// All that it points at lives in the arena or in itself, so it must not be copied.
typedef struct {
    Verdict verdict;
    const char *detail;
    Observation whole;
    Evidence evidence;               // its tests are the small ones
    const Observation *first_failed; // NULL if it is accepted
    bool is_own_output_known;        // of that test; otherwise only the whole output can be shown
    Cause cause;
    TestList remaining; // those that are too large for an exam
} Exam;

// In the arena.
Span exam_input(const Tutor *tutor, Context *context);

// Any output gets a verdict. `advice` is a sentence for a failure, or NULL. Fails only if memory
// runs out.
bool exam_judge(const Tutor *tutor, Context *context, Span output, const char *advice, Exam *exam);

Json *exam_json(Arena *arena, const Exam *exam);
void exam_report(Printer *printer, Context *context, const Exam *exam);
