#include "tutor/hints.h"

#include "tutor/report.h"

// Whether each of the named tests that was run has right values, or else each has wrong ones.
static bool all_turn_out(const Evidence *evidence, const char *names, bool are_right) {
    Span rest = span_of(names ? names : "");
    for (Span name; (name = take_token(&rest)).size > 0;)
        for (size_t i = 0; i < evidence->test_count; i++)
            if (span_is(name, evidence->tests[i].test->name) &&
                evidence->tests[i].verdict != VERDICT_NOT_RUN &&
                has_right_values(evidence->tests[i].verdict) != are_right)
                return false;
    return true;
}

static bool matches(Span output, Span pattern) {
    return output_take_tokens(&output, span_before(pattern, "...")) &&
           (span_ends_with(pattern, "...") || output_is_blank(output));
}

static bool is_among(Span output, const char *outputs) {
    if (!outputs)
        return !output_is_blank(output);
    for (Span rest = span_of(outputs); rest.size > 0; rest = span_after(rest, "|"))
        if (matches(output, span_before(rest, "|")))
            return true;
    return false;
}

static bool hint_holds(Context *context, const Evidence *evidence, const Observation *seen) {
    HintConditions conditions = seen->test->only_if;
    return !conditions.is_about_time &&
           is_among(values_of(context, seen->cases, seen->check.output), conditions.outputs) &&
           all_turn_out(evidence, conditions.passes, true) &&
           all_turn_out(evidence, conditions.fails, false);
}

// Shrinking can slip from one bug of a program to another, or show that size was not the trouble.
static bool is_shrunk_form_of(const Observation *failure, const Observation *seen) {
    Items shrunk = cases_items(failure->cases);
    Items test = cases_items(seen->cases);
    if (seen->test->is_large)
        return shrunk.count > MAX_SHOWN_LINES;
    return shrunk.count == test.count && tutor_of(seen->cases.problem)->is_like(shrunk, test);
}

static Cause hint_of(Arena *arena, const char *opening, const NamedTest *test, const char *about) {
    return (Cause){test->name, BASIS_GUESS,
                   .detail = string_printf(arena, "%s %s. %s%s%s", opening, test->name, about,
                                           *about ? " " : "", test->hint)};
}

// Most hints assume that the simpler tests pass. So a later test's hint needs more: it names the
// very output, and the program works at all.
static bool is_sure_enough_later(const Evidence *evidence, const Observation *seen) {
    const char *outputs = seen->test->only_if.outputs;
    return outputs && !strstr(outputs, "...") && !output_is_blank(seen->check.output) &&
           has_right_values(evidence->tests->verdict);
}

Cause guess_by_hint(Context *context, const Evidence *evidence) {
    const Observation *failure = evidence->failure;
    bool is_first = true;
    for (const Observation *seen = evidence->tests;
         failure->verdict == VERDICT_WRONG_ANSWER && seen < evidence->tests + evidence->test_count;
         seen++) {
        if (seen->verdict != VERDICT_WRONG_ANSWER || seen->earlier.size > 0)
            continue;
        const NamedTest *test = seen->test;
        bool is_shown = evidence->are_tests_parts_of_failure
                            ? is_first
                            : span_equals(seen->input, failure->input);
        if (is_first && (is_shown || is_shrunk_form_of(failure, seen)) &&
            hint_holds(context, evidence, seen))
            return hint_of(context->arena, "The first test that fails is", test,
                           is_shown ? test->about : "");
        if (is_shown && is_sure_enough_later(evidence, seen) && hint_holds(context, evidence, seen))
            return hint_of(context->arena, "This input is the test", test, test->about);
        is_first = false;
    }
    return (Cause){0};
}
