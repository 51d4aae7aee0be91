// The first step: find the verdict, and an input that shows it.
//
// The plan's own input runs first. Then come the small named tests, small generated inputs, the
// large named tests and large generated inputs. In that order, a time limit on a large input cannot
// hide a wrong answer on a small one. The first input with wrong values is the failure. A
// presentation error does not end the search, since something worse may lie behind it.
#include "commands/judge/control.h"
#include "commands/judge/hangs.h"
#include "commands/judge/runs.h"

// After so many, the other tests are skipped, unless the plan wants every test.
enum { MAX_STOPPED_RUNS = 2 };

typedef struct {
    Judge *judge;
    Tested tested;
    Span earlier; // for a LeetCode solution, the case that comes before each test; or ALONE
} Testing;

static bool has_wrong_values(const Tested *tested) {
    return !has_right_values(tested->verdict);
}

// A given input that fails is the one to shrink, so no other failure takes its place.
static bool is_failure_settled(const Testing *testing) {
    const Tested *tested = &testing->tested;
    bool has_given_failed =
        testing->judge->plan.input.data && tested->failure.run && !tested->given;

    return has_given_failed || has_wrong_values(tested);
}

static const char *presentation_error_in_words(Arena *arena, Failure failure) {
    const char *input = failure.test ? string_printf(arena, "The test %s", failure.test->name)
                                     : "A generated input";

    return string_printf(arena, "%s gets a presentation error. %s", input,
                         failure.run->seen.check.detail);
}

static void take_result(Testing *testing, const JudgedRun *judged) {
    Tested *tested = &testing->tested;
    Verdict verdict = judged->seen.verdict;

    if (!run_was_stopped(&judged->run) && judged->run.time >= tested->slowest_time) {
        tested->slowest_time = judged->run.time;
        tested->slowest_test = judged->seen.test;
    }

    if (is_failure_settled(testing) || verdict <= tested->verdict)
        return;

    if (tested->failure.run)
        tested->lesser_error =
            presentation_error_in_words(testing->judge->context->arena, tested->failure);
    tested->verdict = verdict;
    tested->failure = (Failure){.run = judged, .test = judged->seen.test};
}

static const JudgedRun *try_input(Testing *testing, Span input) {
    Judge *judge = testing->judge;
    const JudgedRun *judged = judge_run(judge, ALONE, input, judge->plan.time_limit);

    if (judged)
        take_result(testing, judged);
    return judged;
}

// LeetCode calls a solution many times in one process, so a test runs after another case. It keeps
// that case only if it needs it in order to fail.
static JudgedRun *run_after_earlier(Judge *judge, Span earlier, const NamedTest *test) {
    Span input = input_of_test(judge->tutor, judge->context, test);
    int64_t limit = judge->plan.time_limit;

    JudgedRun *together = judge_run(judge, earlier, input, limit);
    if (!together || earlier.size == 0 || !has_failed(&together->seen))
        return together;

    bool is_near_limit = test->is_large && run_was_stopped(&together->run);
    judge_discard(judge, together);

    JudgedRun *alone = judge_run(judge, ALONE, input, limit);
    if (!alone || has_failed(&alone->seen) || is_near_limit)
        return alone;

    return judge_run(judge, earlier, input, limit);
}

// `known` is the test's run, if a helper has seen it hang. False if nothing can run any more.
static bool try_test(Testing *testing, size_t index, const Run *known) {
    Judge *judge = testing->judge;
    Tested *tested = &testing->tested;
    const NamedTest *test = tested->evidence.tests[index].test;

    runner_show(judge->program->runner, "Running the test %s", test->name);
    JudgedRun *judged =
        known ? judge_take_run(judge, input_of_test(judge->tutor, judge->context, test), known)
              : run_after_earlier(judge, testing->earlier, test);
    if (!judged)
        return false;

    judged->seen.test = test;
    tested->test_runs[index] = judged;
    tested->evidence.tests[index] = judged->seen;
    take_result(testing, judged);

    if (run_was_stopped(&judged->run)) // a second run of each test would cost too much
        testing->earlier = ALONE;
    return true;
}

static void try_every_test(Testing *testing) {
    const Tested *tested = &testing->tested;
    Hangs hangs = {0};
    bool has_hung = false;

    for (size_t i = 0; i < tested->evidence.test_count; i++) {
        if (!try_test(testing, i, is_hang(&hangs.runs[i]) ? &hangs.runs[i] : NULL))
            return;

        const Run *run = &tested->test_runs[i]->run;
        if (is_hang(run) && !has_hung) {
            has_hung = true;
            hangs = hangs_find(testing->judge, i, run);
        }
    }
}

// Any crash may be a classmate's doing. All are repeated in one turn, so the others wait only once.
static void confirm_crashes(const Program *program, const Tested *tested) {
    Runner *runner = program->runner;

    for (size_t i = 0; i < tested->evidence.test_count; i++) {
        const JudgedRun *judged = tested->test_runs[i];
        if (!judged || run_succeeded(&judged->run) || run_was_stopped(&judged->run))
            continue;

        runner_begin_alone(runner);
        if (!runner_confirm_failure(runner, program->arena, judged->launch, judged->all_input,
                                    &judged->run))
            break;
    }
    runner_end_alone(runner);
}

static size_t count_stopped_runs(const Tested *tested) {
    size_t count = 0;
    for (size_t i = 0; i < tested->evidence.test_count; i++)
        count += tested->test_runs[i] && run_was_stopped(&tested->test_runs[i]->run);
    return count;
}

static void try_tests_of_size(Testing *testing, bool are_large) {
    const Tested *tested = &testing->tested;

    for (size_t i = 0; i < tested->evidence.test_count; i++) {
        if (tested->evidence.tests[i].test->is_large != are_large)
            continue;
        if (count_stopped_runs(tested) >= MAX_STOPPED_RUNS ||
            (are_large && has_wrong_values(tested)))
            return;
        if (!try_test(testing, i, NULL))
            return;
    }
}

// False if nothing can run any more.
static bool try_recipe(Testing *testing, Recipe recipe) {
    Judge *judge = testing->judge;
    Arena arena;
    Context context = *judge->context;
    arena_init(&arena, context.arena->budget);
    context.arena = &arena;

    const JudgedRun *judged = try_input(testing, search_input(judge->tutor, &context, recipe));
    arena_reset(&arena);
    if (!judged)
        return false;

    if (judged != testing->tested.failure.run)
        judge_discard(judge, judged);
    return true;
}

static void try_generated_inputs(Testing *testing, Search *search, int64_t deadline) {
    Judge *judge = testing->judge;

    while (!is_failure_settled(testing) && judge_clock(judge) < deadline) {
        Recipe recipe;
        if (!search_next(search, &recipe) || !try_recipe(testing, recipe))
            return;

        testing->tested.generated_count++;
        runner_show(judge->program->runner, "Searching: %zu runs", judge->run_count);
    }
}

static void search_from_small_to_large(Testing *testing) {
    Judge *judge = testing->judge;
    Search small = {.tutor = judge->tutor, .seed = judge->plan.seed};
    Search large = {.tutor = judge->tutor, .seed = judge->plan.seed, .is_large = true};
    int64_t half = judge->plan.search_time / 2;

    try_tests_of_size(testing, false);
    try_generated_inputs(testing, &small, judge_clock(judge) + half);

    try_tests_of_size(testing, true);
    int64_t deadline = judge_clock(judge) + half;
    try_generated_inputs(testing, &large, deadline);
    try_generated_inputs(testing, &small, deadline);
}

static void find_failure(Testing *testing) {
    Judge *judge = testing->judge;
    Tested *tested = &testing->tested;

    if (judge->plan.input.data) {
        const JudgedRun *given = try_input(testing, judge->plan.input);
        tested->given = tested->failure.run ? NULL : given;
    }

    Span sample = input_of_text(judge->tutor, judge->context, judge->tutor->sample);
    bool fails_sample =
        has_driver(judge->program) && judge_verdict_on(judge, sample) != VERDICT_ACCEPTED;
    if (has_driver(judge->program) && !fails_sample)
        testing->earlier = sample;

    if (judge->plan.runs_every_test)
        try_every_test(testing);
    else
        search_from_small_to_large(testing);

    confirm_crashes(judge->program, tested);

    if (fails_sample && !tested->failure.run)
        try_input(testing, sample);
    if (tested->failure.run)
        tested->failure.other_result = judge_find_other_result(judge, tested->failure.run);
}

Tested judge_no_test(const Judge *judge) {
    TestList tests = tests_of(judge->tutor, judge->context);
    Tested tested = {.verdict = VERDICT_NOT_RUN, .evidence.test_count = tests.count};

    for (size_t i = 0; i < tests.count; i++)
        tested.evidence.tests[i] =
            (Observation){.test = tests.items[i], .verdict = VERDICT_NOT_RUN};
    return tested;
}

Tested judge_test(Judge *judge, Sources sources) {
    Program *program = judge->program;
    Testing testing = {.judge = judge, .tested = judge_no_test(judge), .earlier = ALONE};
    Tested *tested = &testing.tested;

    if (!sources.main || program_build(program, sources)) {
        tested->verdict = VERDICT_ACCEPTED; // until an input fails
        find_failure(&testing);
    } else if (program->compile_errors) {
        tested->verdict = VERDICT_COMPILE_ERROR;
    }

    bool has_failed_wholly = program->language && count_right_values(&tested->evidence) == 0;
    if (has_failed_wholly && runner_can_run(program->runner))
        control_run(program, judge->plan.time_limit, &(Span){0});

    tested->end = judge_end_step(judge);
    return *tested;
}
