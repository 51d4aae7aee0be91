// What was seen of a program, as plain data.
#pragma once

#include "base/input_use.h"
#include "tutor/mistakes.h"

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

// A note for a program that fails only on values which the judge's own data may lack; or NULL.
const char *rare_values_note(const Evidence *evidence);

// Whether two runs on one input show that the program does not always do the same.
bool results_differ(const Observation *one, const Observation *other);

static inline bool has_failed(const Observation *seen) {
    return seen->verdict != VERDICT_ACCEPTED && seen->verdict != VERDICT_NOT_RUN;
}

size_t count_tests(const Evidence *evidence, Verdict verdict);
bool has_read_input(const Evidence *evidence);

// Of the tests that need no earlier case for it; or NULL.
const Observation *first_test_with(const Evidence *evidence, Verdict verdict);

// Of the tests that were accepted, or had only a presentation error.
static inline size_t count_right_values(const Evidence *evidence) {
    return count_tests(evidence, VERDICT_ACCEPTED) +
           count_tests(evidence, VERDICT_PRESENTATION_ERROR);
}
