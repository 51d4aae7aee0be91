#include "tutor/diagnosis.h"

#include "base/decimal.h"
#include "tutor/layout.h"
#include "tutor/shrink.h"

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

    return (Cause){
        "count_line",
        .detail = string_printf(
            context->arena,
            "The program prints the right values for the first test only when a line with the "
            "number of %s comes first. Other judges have such a line, but "
            "this input does not: read until it ends.",
            evidence->failure->cases.problem->items)};
}

// A crash comes last in a detail, since it may end with a line of the source.
static const char *then_crash(Arena *arena, const char *words, const Evidence *evidence) {
    return evidence->crash ? string_printf(arena, "%s %s", words, evidence->crash) : words;
}

static Cause find_state_kept_by_function(Context *context, const Evidence *evidence) {
    static const char WORDS[] =
        "The solution gets this input right alone, and fails it after the earlier input. LeetCode "
        "calls it many times in one process, so a global, static or class-level variable keeps its "
        "value. Set each one anew at the start of the function.";

    if (evidence->failure->earlier.size == 0)
        return (Cause){0};
    return (Cause){"kept_state", .detail = then_crash(context->arena, WORDS, evidence)};
}

static Cause find_input_not_read(Context *context, const Evidence *evidence) {
    Arena *arena = context->arena;
    if (evidence->failure->input_use != INPUT_WAS_NOT_READ || has_read_input(evidence))
        return (Cause){0};

    // A crash before any input is the cause, unless it follows from a file that is not there.
    if (evidence->crash && !evidence->missing_file)
        return (Cause){0};

    const char *advice = "If it opens a file, as with freopen, or has its data in its source,";
    if (evidence->missing_file)
        advice = string_printf(arena,
                               "It tried to open the file %s, which a judge does not have. Remove "
                               "that, as well as any freopen, and",
                               evidence->missing_file);

    const char *words =
        string_printf(arena,
                      "The program never read from stdin, where the judge gives the "
                      "input. %s make it read stdin and write stdout.",
                      advice);
    return (Cause){"input_not_read", .detail = then_crash(arena, words, evidence)};
}

static Cause find_crash(Context *context, const Evidence *evidence) {
    if (!evidence->crash)
        return (Cause){0};

    const char *detail = evidence->crash;
    if (evidence->failure->input_use == INPUT_WAS_NOT_READ)
        detail = then_crash(context->arena, "It failed before it read any input.", evidence);
    return (Cause){"crash", .detail = detail};
}

// That is what the drivers print for it.
static Cause find_no_answer(Context *context, const Evidence *evidence) {
    const Observation *failure = evidence->failure;
    if (!uses_leetcode(tutor_of(failure->cases.problem), context) ||
        !have_same_tokens(failure->check.output, span_of("null")))
        return (Cause){0};

    return (Cause){"no_answer",
                   .detail =
                       "The function returned nothing. LeetCode judges what it returns, and not "
                       "what it prints: end it with a return of the list."};
}

static const char *size_in_words(Arena *arena, Cases cases) {
    size_t count = cases_items(cases).count;
    const char *plural = cases.problem->items;
    return string_printf(arena, "%s %.*s", decimal_grouped(count).text,
                         (int)strlen(plural) - (count == 1), plural);
}

static void add_largest_passed(const Evidence *evidence, Buffer *out) {
    const Observation *largest = NULL;
    for (const Observation *seen = evidence->tests; seen < evidence->tests + evidence->test_count;
         seen++)
        if (has_right_values(seen->verdict) &&
            (!largest || cases_items(seen->cases).count >= cases_items(largest->cases).count))
            largest = seen;

    if (!largest)
        buffer_append_text(out, " It passed no test.");
    else if (cases_items(largest->cases).count < cases_items(evidence->failure->cases).count)
        buffer_printf(out, " The largest test %s is %s, with %s.",
                      has_failed(largest) ? "for which it printed the right values"
                                          : "that it passed",
                      largest->test->name, size_in_words(out->arena, largest->cases));
}

static Cause find_limit(Context *context, const Evidence *evidence) {
    const Observation *failure = evidence->failure;
    const Tutor *tutor = tutor_of(failure->cases.problem);
    bool is_slow = failure->verdict == VERDICT_TIME_LIMIT;
    if (!is_slow && failure->verdict != VERDICT_OUTPUT_LIMIT)
        return (Cause){0};

    Buffer detail = {.arena = context->arena};
    buffer_printf(&detail, "The program did not %s on an input of %s.",
                  is_slow ? "end in time" : "stop writing",
                  size_in_words(context->arena, failure->cases));

    size_t plain_size = detail.size;
    if (is_slow && tutor->describe_work)
        tutor->describe_work(cases_items(failure->cases), &detail);
    if (detail.size == plain_size && cases_items(failure->cases).count <= FEW_ITEMS)
        buffer_append_text(&detail,
                           " That is so little work that this is probably an endless loop.");
    add_largest_passed(evidence, &detail);
    return (Cause){is_slow ? "too_slow" : "endless_output", .detail = buffer_span(&detail).data};
}

// The failure, and then the small tests that were run. An exam's tests are parts of the failure.
typedef struct {
    const Observation *items[MAX_TESTS + 1];
    size_t count;
} Runs;

static Runs runs_of(const Evidence *evidence, bool with_parts) {
    Runs runs = {{evidence->failure}, 1};

    for (size_t i = 0; i < evidence->test_count; i++) {
        const Observation *seen = &evidence->tests[i];
        bool is_wrong_part = with_parts && seen->verdict == VERDICT_WRONG_ANSWER;
        bool is_small_run = !seen->test->is_large && seen->verdict != VERDICT_NOT_RUN;
        if (evidence->are_tests_parts_of_failure ? is_wrong_part : is_small_run)
            runs.items[runs.count++] = seen;
    }
    return runs;
}

// Its output is whole, and depends on its input alone.
static bool has_ended_normally(const Observation *seen) {
    return seen->verdict <= VERDICT_WRONG_ANSWER && seen->earlier.size == 0;
}

// `other` is a test that was seen to fail in another way, or NULL.
static const char *with_other_failure(Arena *arena, const char *detail, const Observation *other) {
    static const char *const ENDINGS[VERDICT_NOT_RUN] = {
        [VERDICT_RUNTIME_ERROR] = ", where the program crashes",
        [VERDICT_TIME_LIMIT] = ", where the program does not end in time",
        [VERDICT_OUTPUT_LIMIT] = ", where the program writes without end",
    };
    if (!other)
        return detail;
    return string_printf(arena, "%s Other tests fail for another reason, such as %s%s.", detail,
                         other->test->name, ENDINGS[other->verdict] ? ENDINGS[other->verdict] : "");
}

// The first run that failed for more than its layout, or NULL. `is_layout` tests one run.
static const Observation *first_not_explained(Runs runs,
                                              bool (*is_layout)(Span expected, Span output)) {
    for (const Observation **run = runs.items; run < runs.items + runs.count; run++)
        if (has_failed(*run) &&
            (!has_ended_normally(*run) || !is_layout((*run)->check.expected, (*run)->check.output)))
            return *run;
    return NULL;
}

static Cause find_white_space(Context *context, const Evidence *evidence) {
    Runs runs = runs_of(evidence, false);
    const Observation *other = first_not_explained(runs, differs_only_in_space);
    if (punctuation_of(evidence->failure->cases.problem, context) || other == evidence->failure)
        return (Cause){0};

    SpaceErrors errors = 0;
    for (size_t i = 0; i < (other ? 1 : runs.count); i++)
        if (has_failed(runs.items[i]))
            errors |= space_errors_of(runs.items[i]->check.expected, runs.items[i]->check.output);

    Buffer detail = {.arena = context->arena};
    describe_space_errors(errors, &detail);
    return (Cause){"white_space",
                   .detail = with_other_failure(context->arena, buffer_span(&detail).data, other)};
}

static Cause find_punctuation(Context *context, const Evidence *evidence) {
    const Observation *other = first_not_explained(runs_of(evidence, false), differs_only_in_marks);
    const Check *check = &evidence->failure->check;
    Buffer detail = {.arena = context->arena};
    if (other == evidence->failure ||
        !describe_wrong_marks(check->expected, check->output, &detail))
        return (Cause){0};
    return (Cause){"punctuation",
                   .detail = with_other_failure(context->arena, buffer_span(&detail).data, other)};
}

// How well a known mistake agrees with the runs.
typedef struct {
    bool is_ruled_out; // by the failure, or by a right output where it would give a wrong one
    bool predicts_all; // of the runs that ended normally, and no small test was skipped
    size_t explained;  // how many wrong outputs of tests. LeetCode's own tests do not count: a bug
                       // that needs their great values is another
    const Observation *unexplained; // a test that fails in another way; or NULL
} Agreement;

// An exam's output is for all of its tests.
static bool has_every_small_test_run(const Evidence *evidence) {
    if (evidence->are_tests_parts_of_failure)
        return true;

    for (size_t i = 0; i < evidence->test_count; i++)
        if (!evidence->tests[i].test->is_large && evidence->tests[i].verdict == VERDICT_NOT_RUN)
            return false;
    return true;
}

static Agreement agreement_with(const Mistake *mistake, Context *context,
                                const Evidence *evidence) {
    Agreement agreement = {.predicts_all = has_every_small_test_run(evidence)};
    Runs runs = runs_of(evidence, true);

    for (size_t i = 0; i < runs.count && !agreement.is_ruled_out; i++) {
        const Observation *run = runs.items[i];
        bool is_test = i > 0;
        bool is_wrong = !has_right_values(run->verdict);
        Sample sample = {run->cases, &run->check, is_test && evidence->are_tests_parts_of_failure};
        if (has_ended_normally(run) && mistake_predicts(mistake, context, sample)) {
            agreement.explained += is_test && is_wrong && !run->test->is_for_leetcode;
            continue;
        }

        agreement.is_ruled_out = !is_test || !is_wrong;
        agreement.predicts_all &= !has_ended_normally(run);
        if (!agreement.unexplained)
            agreement.unexplained = run;
    }

    if (evidence->are_tests_parts_of_failure)
        agreement.is_ruled_out |= mistake->shows_only_at_end;
    else
        agreement.is_ruled_out |= agreement.explained == 0;
    return agreement;
}

// Blank outputs have too many causes to be given one.
static bool has_printed(const Evidence *evidence) {
    Runs runs = runs_of(evidence, false);
    bool has_output = false;
    for (size_t i = 0; i < runs.count; i++)
        has_output |= has_ended_normally(runs.items[i]) && !is_blank(runs.items[i]->check.output);
    return has_output;
}

// One bug can give wrong answers of several kinds, so only another verdict shows another reason.
static const char *with_unexplained(Arena *arena, const char *detail, const Observation *other) {
    if (!other || other->verdict != VERDICT_WRONG_ANSWER)
        return with_other_failure(arena, detail, other);
    return string_printf(arena, "%s This does not explain the output for the test %s.", detail,
                         other->test->name);
}

static bool is_enough_for(Basis basis, const Mistake *mistake, Agreement agreement) {
    if (agreement.is_ruled_out)
        return false;
    if (basis == BASIS_FITS)
        return agreement.predicts_all;

    // One test alone may agree with a guess by chance, and nothing could contradict a mistake that
    // may be right.
    return agreement.explained >= 2 && !mistake->may_be_right;
}

static Cause find_mistake_with(Basis basis, Context *context, const Evidence *evidence) {
    const Observation *failure = evidence->failure;
    if (failure->verdict != VERDICT_WRONG_ANSWER || !has_printed(evidence))
        return (Cause){0};

    const Mistake *mistake;
    for (size_t i = 0; (mistake = mistake_at(failure->cases.problem, i)); i++) {
        Agreement agreement = agreement_with(mistake, context, evidence);
        if (!is_enough_for(basis, mistake, agreement))
            continue;

        const char *detail =
            with_unexplained(context->arena, mistake->detail, agreement.unexplained);
        return (Cause){mistake->code, basis, detail, basis == BASIS_FITS ? mistake : NULL};
    }
    return (Cause){0};
}

static Cause find_mistake(Context *context, const Evidence *evidence) {
    return find_mistake_with(BASIS_FITS, context, evidence);
}

static Cause find_state_kept_between_cases(Context *context, const Evidence *evidence) {
    if (!evidence->passes_case_alone)
        return (Cause){0};

    const Observation *failure = evidence->failure;
    const char *plural = failure->cases.problem->items;
    return (Cause){"kept_state",
                   .detail = string_printf(context->arena,
                                           "The %.*s on line %u gets the right answer alone, and a "
                                           "wrong one after what comes before it. "
                                           "Something keeps its old value: clear each array, list "
                                           "and counter before the next one is read.",
                                           (int)strlen(plural) - 1, plural,
                                           failure->check.spot.input_line)};
}

static Cause find_unfinished(Context *context, const Evidence *evidence) {
    const Observation *failure = evidence->failure;
    const Tutor *tutor = tutor_of(failure->cases.problem);
    Buffer detail = {.arena = context->arena};
    if (tutor->describe_unfinished && failure->verdict == VERDICT_WRONG_ANSWER &&
        failure->cases.count == 1)
        tutor->describe_unfinished(case_at(failure->cases, 0), failure->check.output, &detail);
    return detail.size > 0 ? (Cause){"stops_early", .detail = buffer_span(&detail).data}
                           : (Cause){0};
}

// The first test's hint lists all that can go wrong at once, so a known mistake says more. In an
// exam one test can spoil the next, so it gets no guess.
static Cause guess(Context *context, const Evidence *evidence) {
    if (evidence->are_tests_parts_of_failure)
        return (Cause){0};

    Cause hint = guess_by_hint(context, evidence);
    bool is_of_first_test = hint.code == evidence->tests->test->name;
    if ((hint.code && !is_of_first_test) || is_blank(evidence->failure->check.output))
        return hint;
    Cause mistake = find_mistake_with(BASIS_GUESS, context, evidence);
    return mistake.code ? mistake : hint;
}

Cause diagnose(Context *context, const Evidence *evidence) {
    // From the surest to the least sure. The first that finds a cause decides. A mistake that fits
    // every test says more than the two experiments after it, which would often hold too.
    static Cause (*const LADDER[])(Context *, const Evidence *) = {
        find_flaky,
        find_count_line,
        find_state_kept_by_function,
        find_input_not_read,
        find_crash,
        find_limit,
        find_no_answer,
        find_white_space,
        find_punctuation,
        find_mistake,
        find_state_kept_between_cases,
        find_unfinished,
        guess,
    };
    Cause cause = {0};
    for (size_t i = 0; i < COUNT_OF(LADDER) && evidence->failure && !cause.code; i++)
        cause = LADDER[i](context, evidence);
    return cause;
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
