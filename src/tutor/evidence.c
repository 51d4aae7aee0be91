#include "tutor/evidence.h"

// A timing that is printed beside the answers differs from run to run too, but is another cause.
bool results_differ(const Observation *one, const Observation *other) {
    const Comparison *first = &one->check.comparison;
    const Comparison *second = &other->check.comparison;
    Span values[] = {first->actual.found, second->actual.found};
    if (one->verdict != other->verdict)
        return true;
    return one->verdict == VERDICT_WRONG_ANSWER && first->expected.found.size > 0 &&
           take_number(&values[0], &(int64_t){0}) && take_number(&values[1], &(int64_t){0}) &&
           (first->token_index != second->token_index ||
            !span_equals(first->actual.found, second->actual.found));
}

const char *rare_values_note(const Evidence *evidence) {
    if (!evidence->failure || count_tests(evidence, VERDICT_ACCEPTED) == 0)
        return NULL;
    const Tutor *tutor = tutor_of(evidence->failure->cases.problem);
    bool holds = tutor->rare_values.are_in &&
                 tutor->rare_values.are_in(cases_items(evidence->failure->cases));
    for (size_t i = 0; i < evidence->test_count && holds; i++)
        holds = !has_failed(&evidence->tests[i]) ||
                tutor->rare_values.are_in(cases_items(evidence->tests[i].cases));
    return holds ? tutor->rare_values.note : NULL;
}

size_t count_tests(const Evidence *evidence, Verdict verdict) {
    size_t count = 0;
    for (size_t i = 0; i < evidence->test_count; i++)
        count += evidence->tests[i].verdict == verdict;
    return count;
}

const Observation *first_test_with(const Evidence *evidence, Verdict verdict) {
    for (size_t i = 0; i < evidence->test_count; i++)
        if (evidence->tests[i].verdict == verdict && evidence->tests[i].earlier.size == 0)
            return &evidence->tests[i];
    return NULL;
}

bool has_read_input(const Evidence *evidence) {
    bool has_read = false;
    for (size_t i = 0; i < evidence->test_count; i++)
        has_read |= evidence->tests[i].input_use == INPUT_WAS_READ;
    return has_read;
}
