// From what was seen of a program to at most one cause. It is a function of plain data, and runs
// nothing: uvad stress, uvad grade and the exam each collect the evidence in their own way.
#pragma once

#include "tutor/mistakes.h"

typedef enum { INPUT_USE_UNKNOWN, INPUT_WAS_READ, INPUT_WAS_NOT_READ } InputUse;

// One input, and what the program did with it. It owns nothing.
typedef struct {
    const NamedTest *test; // NULL if the input is no named test
    Verdict verdict;       // with VERDICT_NOT_RUN, the members below mean nothing
    Span input;
    Span earlier; // a case that the same process got first, and without which it passes; or empty
    Cases cases;
    Check check; // of the output, however the run ended
    InputUse input_use;
} Observation;

// Starts as all zeros. It owns nothing.
typedef struct {
    const Observation *failure;   // the one to explain; NULL if there is none
    Observation tests[MAX_TESTS]; // the named tests, in their order
    size_t test_count;
    bool are_tests_parts_of_failure; // as in the exam; otherwise each had a run of its own

    const Observation *other_result; // of the failure's input, if that differed; or NULL
    bool passes_with_count_line;
    bool passes_case_alone;   // the one of the failure's cases that it got wrong first
    const char *crash;        // sentences on the failure's exception or signal; or NULL
    const char *missing_file; // that it tried to read, in quotes; or NULL
} Evidence;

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

// A note for a program that fails only on values which the judge's own data may lack; or NULL.
const char *rare_values_note(const Evidence *evidence);

// Whether two runs on one input show that the program does not always do the same.
bool results_differ(const Observation *one, const Observation *other);

static inline bool has_failed(const Observation *seen) {
    return seen->verdict != VERDICT_ACCEPTED && seen->verdict != VERDICT_NOT_RUN;
}

size_t count_tests(const Evidence *evidence, Verdict verdict);

// Such as "fits".
const char *basis_name(Basis basis);

// Adds the member "tests", and "cause" if there is one.
void diagnosis_add_json(const Evidence *evidence, Cause cause, Json *reply);
