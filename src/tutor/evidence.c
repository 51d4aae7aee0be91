#include "tutor/evidence.h"

#include "tutor/shrink.h"

bool results_differ(const Observation *one, const Observation *other) {
    if (one->verdict != other->verdict)
        return true;
    if (one->verdict != VERDICT_WRONG_ANSWER)
        return false;

    // A timing that is printed beside the answers differs from run to run too, but is another
    // cause.
    const Comparison *first = &one->check.comparison;
    const Comparison *second = &other->check.comparison;
    if (first->expected.found.size == 0 || !starts_with_number(first->actual.found) ||
        !starts_with_number(second->actual.found))
        return false;

    return first->token_index != second->token_index ||
           !span_equals(first->actual.found, second->actual.found);
}

// The case that has the first wrong answer. If no case is known, all the items.
static Items items_at_fault(const Observation *failure) {
    InputSpot spot = failure->check.spot;
    if (failure->verdict == VERDICT_WRONG_ANSWER && spot.has_case)
        return (Items){case_at(failure->cases, spot.case_index), 1};
    return cases_items(failure->cases);
}

const char *rare_values_note(const Evidence *evidence) {
    const Observation *failure = evidence->failure;
    if (!failure || count_tests(evidence, VERDICT_ACCEPTED) == 0)
        return NULL;

    // Among many items, the trouble may be any of them, or their number.
    const Tutor *tutor = tutor_of(failure->cases.problem);
    bool (*are_rare)(Items) = tutor->rare_values.are_in;
    Items items = items_at_fault(failure);
    if (!are_rare || items.count > FEW_ITEMS || !are_rare(items))
        return NULL;

    for (size_t i = 0; i < evidence->test_count; i++)
        if (has_failed(&evidence->tests[i]) && !are_rare(items_at_fault(&evidence->tests[i])))
            return NULL;
    return tutor->rare_values.note;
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
