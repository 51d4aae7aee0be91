// The second step: make the failing input small. The tutor drafts smaller inputs (tutor/shrink.h),
// and this file runs them. One counts if it gets the failure's own verdict.
#include "tutor/shrink.h"

#include "base/clock.h"
#include "commands/judge/runs.h"
#include "tutor/report.h"

// While shrinking, a run gets this long, and four times the slowest that ended by itself.
#define SHORT_TIME_LIMIT (150 * MILLISECOND)

typedef struct {
    Judge *judge;
    const Tested *tested;
    int64_t deadline;
    int64_t time_limit;        // of one run
    const JudgedRun *smallest; // that is known to fail
    const JudgedRun *too_slow; // smaller still, but only too slow for a short time limit; or NULL
} Shrinking;

static void replace(const Shrinking *shrinking, const JudgedRun **kept, const JudgedRun *judged) {
    if (*kept != shrinking->tested->failure.run)
        judge_discard(shrinking->judge, *kept);
    *kept = judged;
}

// `changed` is the one of the two inputs that is new. Where there are two, each must pass alone.
static CheckResult check_inputs(Shrinking *shrinking, Span earlier, Span input, Span changed) {
    Judge *judge = shrinking->judge;
    runner_show(judge->program->runner, "Shrinking: %zu runs, %s %zu", judge->run_count,
                judge->tutor->problem->items, cases_items(shrinking->smallest->seen.cases).count);
    if (judge_clock(judge) >= shrinking->deadline)
        return CHECK_GIVES_UP;

    bool is_candidate = earlier.size == 0 || judge_verdict_on(judge, changed) == VERDICT_ACCEPTED;
    const JudgedRun *judged = judge_run(judge, earlier, input, shrinking->time_limit);
    if (!judged)
        return CHECK_GIVES_UP;

    if (!is_candidate || judged->seen.verdict != shrinking->tested->verdict) {
        judge_discard(judge, judged);
        return INPUT_PASSES;
    }

    bool is_unsure = is_hang(&judged->run) && shrinking->time_limit < judge->plan.time_limit;
    replace(shrinking, is_unsure ? &shrinking->too_slow : &shrinking->smallest, judged);
    return INPUT_FAILS;
}

static CheckResult check_input(void *state, Span input) {
    Shrinking *shrinking = state;
    return check_inputs(shrinking, shrinking->smallest->seen.earlier, input, input);
}

static CheckResult check_earlier(void *state, Span earlier) {
    Shrinking *shrinking = state;
    return check_inputs(shrinking, earlier, shrinking->smallest->seen.input, earlier);
}

static TestList tests_that_fail_alike(const Tested *tested) {
    TestList failing = {0};
    for (size_t i = 0; i < tested->evidence.test_count; i++)
        if (tested->evidence.tests[i].verdict == tested->verdict)
            failing.items[failing.count++] = tested->evidence.tests[i].test;
    return failing;
}

// Returns whether nothing is left to try.
static bool shrink_within(Shrinking *shrinking, int64_t time_limit) {
    const Judge *judge = shrinking->judge;
    Context *context = judge->context;
    TestList failing = tests_that_fail_alike(shrinking->tested);
    Span input = span_copy(context->arena, shrinking->smallest->seen.input);
    Span earlier = span_copy(context->arena, shrinking->smallest->seen.earlier);
    shrinking->time_limit = clock_earlier(time_limit, judge->plan.time_limit);

    if (!shrink(judge->tutor, context, input, &failing, (FailureCheck){check_input, shrinking}))
        return false;
    if (earlier.size == 0 || shrinking->too_slow)
        return true;
    return shrink(judge->tutor, context, earlier, &failing,
                  (FailureCheck){check_earlier, shrinking});
}

// A short time limit keeps a hang from costing the whole limit at every step. What it finds must
// then fail at the whole limit too. If not, the program is only slow, and needs that limit always.
static bool shrink_failure(Shrinking *shrinking) {
    Judge *judge = shrinking->judge;
    bool is_shrunk =
        shrink_within(shrinking, SHORT_TIME_LIMIT + 4 * shrinking->tested->slowest_time);
    if (!shrinking->too_slow)
        return is_shrunk;

    const Observation *unsure = &shrinking->too_slow->seen;
    const JudgedRun *judged =
        judge_run(judge, unsure->earlier, unsure->input, judge->plan.time_limit);
    replace(shrinking, &shrinking->too_slow, NULL);
    if (!judged)
        return false;
    if (!is_hang(&judged->run))
        return shrink_within(shrinking, judge->plan.time_limit);

    replace(shrinking, &shrinking->smallest, judged);
    return is_shrunk;
}

// It is not tried for a hang, since a run near the time limit could go either way.
static bool passes_without_last(Judge *judge, const Tested *tested, const JudgedRun *failure) {
    Items items = cases_items(failure->seen.cases);
    if (items.count <= MAX_SHOWN_LINES || is_hang(&failure->run) || failure->seen.earlier.size > 0)
        return false;

    items.count--;
    Verdict verdict = judge_verdict_on(judge, input_of_items(judge->tutor, judge->context, items));
    return tested->lesser_error ? has_right_values(verdict) : verdict == VERDICT_ACCEPTED;
}

// An input that fails by chance cannot be shrunk: nobody knows whether a smaller one passes.
Shrunk judge_shrink(Judge *judge, const Tested *tested) {
    Failure failure = tested->failure;
    if (!failure.run || failure.other_result)
        return (Shrunk){judge_end_step(judge), failure};

    Shrinking shrinking = {.judge = judge,
                           .tested = tested,
                           .deadline = judge_clock(judge) + judge->plan.shrink_time,
                           .smallest = failure.run};
    size_t runs_before = judge->run_count;
    bool is_shrunk = shrink_failure(&shrinking);
    failure.run = shrinking.smallest;

    if (judge->run_count > runs_before)
        failure.other_result = judge_find_other_result(judge, failure.run);
    if (!failure.other_result) {
        failure.is_shrunk = is_shrunk;
        failure.passes_without_last = passes_without_last(judge, tested, failure.run);
    }
    return (Shrunk){judge_end_step(judge), failure};
}
