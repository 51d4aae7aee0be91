// The ladder, on plain data.
#include "unit.h"

#include "problems/xor/xor.h"
#include "tutor/diagnosis.h"

static Arena arena;
static Error error;
static Context context = {&arena, .error = &error};
static Evidence evidence;

// Makes the evidence for a program that prints `answer` for each pair.
static void observe(const char *line_end, uint32_t (*answer)(const Pair *pair)) {
    const Tutor *tutor = tutor_of(&XOR_PROBLEM);
    TestList tests = tests_of(tutor, &context);
    evidence = (Evidence){.test_count = tests.count};
    for (size_t i = 0; i < tests.count; i++) {
        Observation *seen = &evidence.tests[i];
        *seen =
            (Observation){tests.items[i], .input = input_of_test(tutor, &context, tests.items[i])};
        assert_true(cases_read(&XOR_PROBLEM, &context, seen->input, NULL, &seen->cases));
        Buffer output = {.arena = &arena};
        for (size_t j = 0; j < seen->cases.count; j++)
            buffer_printf(&output, "%u%s", answer(case_at(seen->cases, j)), line_end);
        assert_true(check_output(&context, seen->cases, buffer_span(&output), &seen->check));
        seen->verdict = seen->check.comparison.verdict;
        if (has_failed(seen) && !evidence.failure)
            evidence.failure = seen;
    }
}

static void assert_cause(const char *code, Basis basis) {
    Cause cause = diagnose(&context, &evidence);
    assert_string_equal(cause.code ? cause.code : "none", code);
    assert_int_equal(cause.basis, basis);
    assert_int_equal(cause.mistake != NULL, basis == BASIS_FITS);
}

static uint32_t bitwise_or(const Pair *pair) {
    return pair->a | pair->b;
}

static uint32_t or_in_16_bits(const Pair *pair) {
    return bitwise_or(pair) & 0xFFFF;
}

static uint32_t or_with_a_second_bug(const Pair *pair) {
    return pair->b == 65536 ? 0 : bitwise_or(pair);
}

static uint32_t or_only_once(const Pair *pair) {
    return pair->a == 3 ? bitwise_or(pair) : pair_result(pair);
}

static void each_rung_wins_over_those_below_it(void **state) {
    observe("\n", bitwise_or);
    assert_cause("bitwise_or", BASIS_FITS);
    static Observation failure;
    failure = *evidence.failure;
    evidence.failure = &failure;
    failure.verdict = VERDICT_TIME_LIMIT;
    assert_cause("too_slow", BASIS_SEEN);
    failure.input_use = INPUT_WAS_NOT_READ;
    assert_cause("input_not_read", BASIS_SEEN);
    evidence.crash = "An exception.";
    assert_cause("crash", BASIS_SEEN);
    evidence.missing_file = "in.txt";
    assert_cause("input_not_read", BASIS_SEEN);
    failure.earlier = span_of("1 2");
    assert_cause("kept_state", BASIS_SEEN);
    evidence.passes_with_count_line = true;
    assert_cause("count_line", BASIS_SEEN);
    evidence.other_result = &evidence.tests[0];
    assert_cause("flaky", BASIS_SEEN);
}

static void a_mistake_must_predict_every_test_and_a_hint_must_not_be_contradicted(void **state) {
    observe(" \n", bitwise_or);
    evidence.failure = &evidence.tests[1];
    assert_cause("bitwise_or", BASIS_FITS);
    observe("\n", or_in_16_bits);
    assert_cause("dropped-carry", BASIS_GUESS);
    observe("\n", or_with_a_second_bug);
    evidence.failure = &evidence.tests[10]; // long-then-short
    assert_cause("bitwise_or", BASIS_GUESS);
    assert_holds(diagnose(&context, &evidence).detail,
                 "does not explain the output for the test seventeen-bits.");
    observe("\n", or_only_once);
    assert_cause("none", BASIS_SEEN);
}

static uint32_t in_16_bits(const Pair *pair) {
    return pair_result(pair) & 0xFFFF;
}

static void a_hint_is_about_the_input_shown(void **state) {
    observe("\n", in_16_bits);
    assert_cause("seventeen-bits", BASIS_GUESS);
    static Observation shrunk;
    shrunk = *evidence.failure;
    evidence.failure = &shrunk;
    shrunk.input = span_of("0 2\n");
    assert_true(cases_read(&XOR_PROBLEM, &context, shrunk.input, NULL, &shrunk.cases));
    assert_true(check_output(&context, shrunk.cases, span_of("7\n"), &shrunk.check));
    assert_cause("none", BASIS_SEEN);
}

static void a_crash_in_another_test_does_not_hide_a_mistake(void **state) {
    observe("\n", bitwise_or);
    evidence.tests[4].verdict = VERDICT_RUNTIME_ERROR;
    assert_cause("bitwise_or", BASIS_FITS);
    assert_holds(diagnose(&context, &evidence).detail, "zero-first, where the program crashes");
}

static uint32_t in_31_bits(const Pair *pair) {
    return pair_result(pair) & INT32_MAX;
}

static void only_a_failure_from_2_to_the_31_gets_the_note(void **state) {
    observe("\n", in_31_bits);
    assert_holds(rare_values_note(&evidence), "judge's own data");
    evidence.tests[1].verdict = VERDICT_WRONG_ANSWER;
    assert_null(rare_values_note(&evidence));
}

static void layout_is_the_cause_only_if_the_values_are_right(void **state) {
    observe("\n", pair_result);
    assert_cause("none", BASIS_SEEN);
    observe(" \n", pair_result);
    assert_cause("white_space", BASIS_SEEN);
    observe(",\n", pair_result);
    assert_cause("punctuation", BASIS_SEEN);
    observe(",\n", bitwise_or);
    assert_holds(diagnose(&context, &evidence).detail, "another reason, such as dropped-carry.");
    observe(".5\n", pair_result);
    assert_cause("none", BASIS_SEEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rung_wins_over_those_below_it),
        cmocka_unit_test(a_mistake_must_predict_every_test_and_a_hint_must_not_be_contradicted),
        cmocka_unit_test(a_hint_is_about_the_input_shown),
        cmocka_unit_test(a_crash_in_another_test_does_not_hide_a_mistake),
        cmocka_unit_test(only_a_failure_from_2_to_the_31_gets_the_note),
        cmocka_unit_test(layout_is_the_cause_only_if_the_values_are_right),
    };
    arena_init(&arena, &client_service()->budget);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_reset(&arena);
    return failures;
}
