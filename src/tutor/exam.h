// The exam: all the small named tests in one input, so that a program needs only one run, anywhere.
// Its one output is split again into an output for each test.
#pragma once

#include "tutor/diagnosis.h"
#include "tutor/printer.h"

// Only so much of an output is judged. The right one is less than a tenth as long.
enum { MAX_EXAM_OUTPUT = 48 * 1024 };

// An exam's output shows that a program fails the exam, and not that it fails one test alone.
typedef struct {
    const NamedTest *test; // to run alone; or NULL
    // After which to cut the next exam, if there is no test to run alone or it passes; or NULL.
    const NamedTest *through;
    // At the end of a search by halves: after which the shortest failing exam is cut; or NULL.
    const NamedTest *shortest;
    const char *detail;
} ExamStep;

// All that it points at lives in the arena or in itself, so it must not be copied.
typedef struct {
    Verdict verdict;
    const char *detail;
    Observation whole;
    Evidence evidence;               // its tests are the small ones, up to where it is cut
    const Observation *first_failed; // where the output first goes wrong; NULL if it shows no place
    bool is_own_output_known;        // of that test; otherwise only the whole output can be shown
    Span extra_lines;                // after the last answer, if all the answers have right values
    bool ends_too_early;             // and all that the output has is right
    Cause cause;
    TestList small;     // of the exam that is not cut
    TestList remaining; // to run alone after it
    ExamStep next;
} Exam;

// `through` is a small test, after which the exam is cut; or NULL. The input is in the arena.
Span exam_input(const Tutor *tutor, Context *context, const NamedTest *through);

// Any output gets a verdict. `joined_lines` is NULL, or advice for an output that has lost the
// breaks between its lines. Fails only if memory runs out.
MUST_CHECK bool exam_judge(const Tutor *tutor, Context *context, const NamedTest *through,
                           Span output, const char *joined_lines, Exam *exam);

// These two are the last steps of exam_judge, and give the exam's `detail` and `next`.
const char *exam_in_words(Arena *arena, const Exam *exam, const char *joined_lines);
ExamStep exam_next_step(Arena *arena, const Exam *exam);

Json *exam_json(Arena *arena, const Exam *exam);

// It ends with the words of the next step.
void exam_report(Printer *printer, Context *context, const Exam *exam);
