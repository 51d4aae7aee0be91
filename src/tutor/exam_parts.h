// Joins the small tests into the exam's one input, and splits its one output among them again.
#pragma once

#include "tutor/check.h"

// All that it points at lives in the arena.
typedef struct {
    ExamPart items[MAX_TESTS];
    size_t count;
    Span input; // of them all
} ExamParts;

// The tests that the exam holds, if it is not cut.
TestList tests_in_exam(const Tutor *tutor, const Context *context);

// The tests that must be run alone after it.
TestList tests_after_exam(const Tutor *tutor, const Context *context);

// `through` is the test after which the exam is cut; or NULL. Fails only if memory runs out.
MUST_CHECK bool exam_parts_make(const Tutor *tutor, Context *context, const NamedTest *through,
                                ExamParts *parts);

// Gives the parts their shares of the output that `whole` has judged, as far as those are known.
// Returns the part whose share ends in something that cannot be read as an answer; or NULL.
const ExamPart *exam_parts_split(const Tutor *tutor, Arena *arena, ExamParts *parts,
                                 const Check *whole);
