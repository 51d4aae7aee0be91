#include "tutor/diagnosis.h"

#include "base/decimal.h"
#include "tutor/layout.h"
#include "tutor/output.h"

static const Observation *first_with_wrong_values(const Evidence *evidence) {
    for (size_t i = 0; i < evidence->test_count; i++)
        if (has_failed(&evidence->tests[i]) && !has_right_values(evidence->tests[i].verdict))
            return &evidence->tests[i];
    return NULL;
}

static bool is_whole_number(Span token) {
    int64_t value;
    return output_take_number(&token, &value);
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

static const char *result_in_words(Arena *arena, const Observation *seen) {
    const Comparison *comparison = &seen->check.comparison;
    if (seen->verdict == VERDICT_ACCEPTED)
        return "the right answer";
    if (seen->verdict != VERDICT_WRONG_ANSWER || comparison->actual.found.size == 0)
        return string_printf(arena, "the verdict %s", verdict_name(seen->verdict));
    return string_printf(arena, "the wrong value %s on line %zu",
                         quote(comparison->actual.found).text, comparison->place.line);
}

static Cause find_flaky(Context *context, const Evidence *evidence) {
    if (!evidence->other_result)
        return (Cause){0};
    Arena *arena = context->arena;
    return (Cause){"flaky",
                   .detail = string_printf(
                       arena,
                       "The same input gave %s in one run, and %s in another. Look for "
                       "a variable with no first value, a clock, a random number or a thread.",
                       result_in_words(arena, evidence->failure),
                       result_in_words(arena, evidence->other_result))};
}

static Cause find_count_line(Context *context, const Evidence *evidence) {
    if (!evidence->passes_with_count_line)
        return (Cause){0};
    return (Cause){"count_line", .detail = string_printf(
                                     context->arena,
                                     "The program passes the first test only when a line with the "
                                     "number of %s comes first. Other judges have such a line, but "
                                     "this input does not: read until it ends.",
                                     evidence->failure->cases.problem->items)};
}

static Cause find_crash(Context *context, const Evidence *evidence) {
    static const char *const INPUT_USES[] = {
        [INPUT_USE_UNKNOWN] = "",
        [INPUT_WAS_READ] = "It failed after it had read from stdin. ",
        [INPUT_WAS_NOT_READ] = "It failed before it had read anything from stdin. ",
    };
    if (!evidence->crash)
        return (Cause){0};
    // The crash comes last, since it may end with a line of the source.
    return (Cause){"crash", .detail = string_printf(context->arena, "%s%s",
                                                    INPUT_USES[evidence->failure->input_use],
                                                    evidence->crash)};
}

static Cause find_input_not_read(Context *context, const Evidence *evidence) {
    bool is_unread = evidence->failure->input_use == INPUT_WAS_NOT_READ;
    for (size_t i = 0; i < evidence->test_count; i++)
        is_unread &= evidence->tests[i].input_use != INPUT_WAS_READ;
    if (!is_unread)
        return (Cause){0};
    return (Cause){"input_not_read",
                   .detail = "The program never read from stdin, where the judge gives the input. "
                             "If it opens a file, as with freopen, or has its data in its source, "
                             "make it read stdin and write stdout."};
}

static const char *size_in_words(Arena *arena, Cases cases) {
    size_t count = cases_items(cases).count;
    const char *plural = cases.problem->items;
    return string_printf(arena, "%s %.*s", decimal_grouped(count).text,
                         (int)strlen(plural) - (count == 1), plural);
}

static const char *largest_passed(Arena *arena, const Evidence *evidence) {
    const Observation *largest = NULL;
    for (const Observation *seen = evidence->tests; seen < evidence->tests + evidence->test_count;
         seen++)
        if (has_right_values(seen->verdict) &&
            (!largest || cases_items(seen->cases).count >= cases_items(largest->cases).count))
            largest = seen;
    if (!largest)
        return "It passed no test.";
    return string_printf(arena, "The largest test that it passed is %s, with %s.",
                         largest->test->name, size_in_words(arena, largest->cases));
}

static Cause find_limit(Context *context, const Evidence *evidence) {
    const Observation *failure = evidence->failure;
    bool is_slow = failure->verdict == VERDICT_TIME_LIMIT;
    if (!is_slow && failure->verdict != VERDICT_OUTPUT_LIMIT)
        return (Cause){0};
    Arena *arena = context->arena;
    return (Cause){is_slow ? "too_slow" : "endless_output",
                   .detail = string_printf(arena, "The program did not %s on an input of %s. %s",
                                           is_slow ? "end in time" : "stop printing",
                                           size_in_words(arena, failure->cases),
                                           largest_passed(arena, evidence))};
}

// The failure, and the small tests that had runs of their own. Returns how many.
static size_t list_runs(const Evidence *evidence, const Observation **runs) {
    size_t count = 0;
    runs[count++] = evidence->failure;
    for (size_t i = 0; i < evidence->test_count && !evidence->are_tests_parts_of_failure; i++)
        if (!evidence->tests[i].test->is_large)
            runs[count++] = &evidence->tests[i];
    return count;
}

// The first run that failed for more than its layout, or NULL. `is_layout` tests one run.
static const Observation *first_not_explained(const Evidence *evidence,
                                              bool (*is_layout)(Span expected, Span output)) {
    const Observation *runs[MAX_TESTS + 1];
    for (size_t i = 0, count = list_runs(evidence, runs); i < count; i++)
        if (has_failed(runs[i]) && (runs[i]->verdict > VERDICT_WRONG_ANSWER ||
                                    !is_layout(runs[i]->check.expected, runs[i]->check.output)))
            return runs[i];
    return NULL;
}

static Cause find_white_space(Context *context, const Evidence *evidence) {
    const Observation *runs[MAX_TESTS + 1];
    if (punctuation_of(evidence->failure->cases.problem, context) ||
        first_not_explained(evidence, differs_only_in_space))
        return (Cause){0};
    SpaceErrors errors = 0;
    for (size_t i = 0, count = list_runs(evidence, runs); i < count; i++)
        if (has_failed(runs[i]))
            errors |= space_errors_of(runs[i]->check.expected, runs[i]->check.output);
    Buffer detail = {.arena = context->arena};
    describe_space_errors(errors, &detail);
    return (Cause){"white_space", .detail = buffer_span(&detail).data};
}

static Cause find_punctuation(Context *context, const Evidence *evidence) {
    const Observation *other = first_not_explained(evidence, differs_only_in_marks);
    const Check *check = &evidence->failure->check;
    Buffer detail = {.arena = context->arena};
    if (other == evidence->failure ||
        !describe_wrong_marks(check->expected, check->output, &detail))
        return (Cause){0};
    if (other)
        buffer_printf(&detail, " The test %s fails for another reason too.", other->test->name);
    return (Cause){"punctuation", .detail = buffer_span(&detail).data};
}

static Cause find_mistake(Context *context, const Evidence *evidence) {
    const Observation *runs[MAX_TESTS + 1];
    Sample samples[MAX_TESTS + 1];
    size_t count = list_runs(evidence, runs);
    bool has_output = false;
    for (size_t i = 0; i < count; i++) {
        if (runs[i]->verdict > VERDICT_WRONG_ANSWER)
            return (Cause){0};
        samples[i] = (Sample){runs[i]->cases, &runs[i]->check, false};
        has_output |= !output_is_blank(runs[i]->check.output);
    }
    for (size_t i = 0; evidence->are_tests_parts_of_failure && i < evidence->test_count; i++)
        if (evidence->tests[i].verdict == VERDICT_WRONG_ANSWER)
            samples[count++] = (Sample){evidence->tests[i].cases, &evidence->tests[i].check, true};
    if (!has_output || evidence->failure->verdict != VERDICT_WRONG_ANSWER)
        return (Cause){0};
    const Mistake *mistake = mistake_fitting_all(context, samples, count);
    return mistake ? (Cause){mistake->code, BASIS_FITS, mistake->detail, mistake} : (Cause){0};
}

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

static Cause guess(Context *context, const Evidence *evidence) {
    const Observation *first = first_with_wrong_values(evidence);
    if (!first || first == evidence->tests || first->verdict != VERDICT_WRONG_ANSWER ||
        evidence->failure->verdict != VERDICT_WRONG_ANSWER)
        return (Cause){0};
    const NamedTest *test = first->test;
    Span values = values_of(context, first->cases, first->check.output);
    if (test->signs.is_about_time || !is_among(values, test->signs.outputs) ||
        !all_turn_out(evidence, test->signs.passes, true) ||
        !all_turn_out(evidence, test->signs.fails, false))
        return (Cause){0};
    return (Cause){test->name, BASIS_GUESS,
                   .detail = string_printf(context->arena, "The first test that fails is %s. %s %s",
                                           test->name, test->about, test->hint)};
}

Cause diagnose(Context *context, const Evidence *evidence) {
    // From the surest to the least sure. The first that finds a cause decides.
    static Cause (*const LADDER[])(Context *, const Evidence *) = {
        find_flaky,          find_count_line, find_crash,
        find_input_not_read, find_limit,      find_white_space,
        find_punctuation,    find_mistake,    guess,
    };
    Cause cause = {0};
    for (size_t i = 0; i < COUNT_OF(LADDER) && evidence->failure && !cause.code; i++)
        cause = LADDER[i](context, evidence);
    return cause;
}

size_t count_tests(const Evidence *evidence, Verdict verdict) {
    size_t count = 0;
    for (size_t i = 0; i < evidence->test_count; i++)
        count += evidence->tests[i].verdict == verdict;
    return count;
}

const char *basis_name(Basis basis) {
    static const char *const NAMES[] = {
        [BASIS_SEEN] = "seen", [BASIS_FITS] = "fits", [BASIS_GUESS] = "guess"};
    return NAMES[basis];
}

void diagnosis_add_json(const Evidence *evidence, Cause cause, Json *reply) {
    if (cause.code) {
        Json *object = json_set(reply, "cause", json_object());
        json_set(object, "code", json_string(cause.code));
        json_set(object, "basis", json_string(basis_name(cause.basis)));
        json_set(object, "detail", json_string(cause.detail));
    }
    Json *tests = json_set(reply, "tests", json_array());
    for (size_t i = 0; i < evidence->test_count; i++) {
        Json *object = json_push(tests, json_object());
        json_set(object, "name", json_string(evidence->tests[i].test->name));
        json_set(object, "verdict", json_string(verdict_name(evidence->tests[i].verdict)));
    }
}
