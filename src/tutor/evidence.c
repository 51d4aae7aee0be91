#include "tutor/evidence.h"

static bool is_whole_number(Span token) {
    int64_t value;
    return take_number(&token, &value);
}

// A timing that is printed beside the answers differs from run to run too, but is another cause.
bool results_differ(const Observation *one, const Observation *other) {
    const Comparison *first = &one->check.comparison;
    const Comparison *second = &other->check.comparison;
    if (one->verdict != other->verdict)
        return true;
    return one->verdict == VERDICT_WRONG_ANSWER && first->expected.found.size > 0 &&
           is_whole_number(first->actual.found) && is_whole_number(second->actual.found) &&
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
