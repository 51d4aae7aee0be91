// The last guess of a diagnosis: the hint of a named test that the program fails.
#include "tutor/report.h"

// Whether each of the named tests that was run has right values, or else each has wrong ones.
static bool all_turn_out(const Evidence *evidence, const char *names, bool are_right) {
    Span rest = span_of(names ? names : "");

    for (Span name; (name = take_token(&rest)).size > 0;) {
        for (size_t i = 0; i < evidence->test_count; i++) {
            const Observation *seen = &evidence->tests[i];
            bool counts = span_is(name, seen->test->name) && seen->verdict != VERDICT_NOT_RUN;
            if (counts && has_right_values(seen->verdict) != are_right)
                return false;
        }
    }
    return true;
}

static bool matches(Span output, Span pattern) {
    return take_same_tokens(&output, span_before(pattern, "...")) &&
           (span_ends_with(pattern, "...") || is_blank(output));
}

static bool is_among(Span output, const char *outputs) {
    if (!outputs)
        return !is_blank(output);
    for (Span rest = span_of(outputs); rest.size > 0; rest = span_after(rest, "|"))
        if (matches(output, span_before(rest, "|")))
            return true;
    return false;
}

static bool allows_values(HintConditions conditions, Span values) {
    return !conditions.is_about_time && is_among(values, conditions.outputs);
}

static bool hint_holds(Context *context, const Evidence *evidence, const Observation *seen) {
    HintConditions conditions = seen->test->only_if;
    return allows_values(conditions, values_of(context, seen->cases, seen->check.output)) &&
           all_turn_out(evidence, conditions.passes, true) &&
           all_turn_out(evidence, conditions.fails, false);
}

// Every line of an answer starts with a number. Any other may be the message of a crash.
static bool has_only_answers(Span values) {
    while (!is_blank(values))
        if (!starts_with_number(take_filled_line(&values)))
            return false;
    return true;
}

bool hint_agrees_with(Context *context, const NamedTest *test, Sample sample) {
    if (sample.check->comparison.verdict != VERDICT_WRONG_ANSWER)
        return false;

    Span values = values_of(context, sample.cases, sample.check->output);
    return has_only_answers(values) && allows_values(test->only_if, values);
}

static bool allows_any_output(const NamedTest *test) {
    return test->only_if.outputs && strcmp(test->only_if.outputs, "...") == 0;
}

// Shrinking can slip from one bug of a program to another, or show that size was not the trouble.
static Kept kept_of(const Observation *test, const Observation *failure) {
    Items shrunk = cases_items(failure->cases);
    Items items = cases_items(test->cases);
    if (test->test->is_large)
        return shrunk.count > MAX_SHOWN_LINES ? KEPT_ALL : KEPT_LITTLE;

    bool fails_alike = allows_any_output(test->test) || count_filled_lines(failure->check.output) ==
                                                            count_filled_lines(test->check.output);
    if (shrunk.count != items.count || !fails_alike)
        return KEPT_LITTLE;
    return tutor_of(test->cases.problem)->what_is_kept(shrunk, items);
}

// The test that has the failure's own input. Most hints assume that the simpler tests pass, so this
// one needs more: its hint names the very output, and the program works at all.
static const Observation *test_shown(Context *context, const Evidence *evidence) {
    if (!has_right_values(evidence->tests->verdict))
        return NULL;

    for (size_t i = 0; i < evidence->test_count; i++) {
        const Observation *seen = &evidence->tests[i];
        if (seen->verdict != VERDICT_WRONG_ANSWER ||
            !span_equals(seen->input, evidence->failure->input))
            continue;

        bool names_outputs = seen->test->only_if.outputs && !allows_any_output(seen->test);
        if (names_outputs && !is_blank(seen->check.output) && hint_holds(context, evidence, seen))
            return seen;
    }
    return NULL;
}

static Cause hint_of(Arena *arena, const char *opening, const NamedTest *test, const char *about) {
    return (Cause){test->name, BASIS_GUESS,
                   .detail = string_printf(arena, "%s %s. %s%s%s", opening, test->name, about,
                                           *about ? " " : "", test->hint)};
}

// Where two tests could each explain the input, neither hint is given.
Cause guess_by_hint(Context *context, const Evidence *evidence) {
    static const char FIRST[] = "The first test that fails is";
    const Observation *failure = evidence->failure;
    const Observation *first = first_test_with(evidence, VERDICT_WRONG_ANSWER);
    if (!first || failure->verdict != VERDICT_WRONG_ANSWER)
        return (Cause){0};

    bool holds = hint_holds(context, evidence, first);
    if (span_equals(first->input, failure->input))
        return holds ? hint_of(context->arena, FIRST, first->test, first->test->about) : (Cause){0};

    const Observation *shown = test_shown(context, evidence);
    Kept kept = kept_of(first, failure);
    if (holds && (kept == KEPT_ALL || (kept == KEPT_MOST && !shown)))
        return hint_of(context->arena, FIRST, first->test, "");
    if (shown && kept == KEPT_LITTLE)
        return hint_of(context->arena, "This input is the test", shown->test, shown->test->about);
    return (Cause){0};
}
