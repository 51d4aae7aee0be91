#include "commands/judge/stress.h"

#include "base/clock.h"
#include "commands/languages/crash.h"
#include "tutor/report.h"
#include "tutor/shrink.h"

// While shrinking, a run gets this long, and four times the slowest that ended by itself.
#define SHORT_TIME_LIMIT (150 * MILLISECOND)

// A failing input is run again until the runs have taken this much CPU time.
#define REPEAT_TIME (500 * MILLISECOND)

enum { MAX_REPEATS = 10, MAX_HANGS = 2 };

static const Span ALONE = {"", 0};

void stress_open(Stress *stress) {
    Evidence *evidence = &stress->findings.evidence;
    TestList tests = tests_of(stress->tutor, stress->context);
    evidence->test_count = tests.count;
    stress->earlier = ALONE;
    for (size_t i = 0; i < tests.count; i++)
        evidence->tests[i] = (Observation){.test = tests.items[i], .verdict = VERDICT_NOT_RUN};
    for (size_t i = 0; i < COUNT_OF(stress->runs); i++)
        arena_init(&stress->runs[i].arena, stress->context->arena->budget);
}

void stress_close(Stress *stress) {
    for (size_t i = 0; i < COUNT_OF(stress->runs); i++)
        arena_reset(&stress->runs[i].arena);
}

static int64_t now(const Stress *stress) {
    return runner_clock(stress->program->runner);
}

static RunSetup setup_of(const Stress *stress, Launch launch, int64_t time_limit) {
    return (RunSetup){.problem = stress->tutor->problem,
                      .context = stress->context,
                      .runner = stress->program->runner,
                      .launch = launch,
                      .time_limit = time_limit};
}

// LeetCode builds with the sanitizers, so their finding is a runtime error. That build needs more
// time and memory than LeetCode's, so where it fails with no finding, the plain one decides.
static bool is_decided_by_sanitizers(Stress *stress, JudgedRun *judged, Span earlier, Span input,
                                     int64_t time_limit) {
    enum { SMALL_INPUT = 4096 };
    Program *program = stress->program;
    int64_t limit = input.size < SMALL_INPUT ? clock_earlier(time_limit, SECOND / 2) : time_limit;
    const Launch *checked = program->is_leetcode ? program_extra(program, BUILD_CHECKED) : NULL;
    return checked && judged_run_make(judged, setup_of(stress, *checked, limit), earlier, input) &&
           !run_was_stopped(&judged->run) &&
           (run_succeeded(&judged->run) || sanitizer_finding_in(program, &judged->run).sentence);
}

// The first crash and the first hang are repeated. If they stay, the rest count at once.
static bool confirm_failure(Stress *stress, const JudgedRun *judged) {
    unsigned ending = 1U << judged->run.ending;
    if (run_succeeded(&judged->run) || (stress->confirmed & ending))
        return true;
    stress->confirmed |= ending;
    Program *program = stress->program;
    return runner_confirm_failure(program->runner, program->arena, program->launch,
                                  judged->all_input, &judged->run);
}

static bool run_into(Stress *stress, JudgedRun *judged, Span earlier, Span input,
                     int64_t time_limit) {
    Program *program = stress->program;
    if (!is_decided_by_sanitizers(stress, judged, earlier, input, time_limit) &&
        !(judged_run_make(judged, setup_of(stress, program->launch, time_limit), earlier, input) &&
          confirm_failure(stress, judged)))
        return false;
    stress->findings.runs++;
    if (has_driver(program)) // it is the driver that reads
        judged->seen.input_use = INPUT_USE_UNKNOWN;
    Span failure = driver_failure_in(program, &judged->run);
    return failure.size == 0 ||
           fail_with(program->runner->error, "%s cannot be run as a LeetCode solution. %.*s",
                     program->source, (int)failure.size, failure.data);
}

static JudgedRun *spare_run(Stress *stress) {
    JudgedRun *spare = stress->runs + MAX_TESTS;
    while (spare == stress->findings.failure || spare == stress->given ||
           spare == stress->other_result || spare == stress->slow_candidate)
        spare++;
    return spare;
}

const JudgedRun *stress_run(Stress *stress, Launch launch, Span input, int64_t time_limit) {
    JudgedRun *spare = spare_run(stress);
    return judged_run_make(spare, setup_of(stress, launch, time_limit), ALONE, input) ? spare
                                                                                      : NULL;
}

static const JudgedRun *run_after(Stress *stress, Span earlier, Span input, int64_t time_limit) {
    JudgedRun *spare = spare_run(stress);
    return run_into(stress, spare, earlier, input, time_limit) ? spare : NULL;
}

static const JudgedRun *run(Stress *stress, Span input, int64_t time_limit) {
    return run_after(stress, ALONE, input, time_limit);
}

static bool passes_alone(Stress *stress, Span input) {
    const JudgedRun *judged = run(stress, input, stress->plan.time_limit);
    return judged && judged->seen.verdict == VERDICT_ACCEPTED;
}

// A presentation error does not end the search, since something worse may lie behind it.
static bool has_wrong_values(const Stress *stress) {
    return !has_right_values(stress_verdict(stress));
}

static bool is_given_failing(const Stress *stress) {
    return stress->plan.input.data && stress->findings.failure && !stress->given;
}

static void take_result(Stress *stress, const JudgedRun *judged, const NamedTest *test) {
    Findings *findings = &stress->findings;
    Verdict verdict = judged->seen.verdict;
    if (!run_was_stopped(&judged->run) && judged->run.time >= findings->slowest_time) {
        findings->slowest_time = judged->run.time;
        findings->slowest_test = test;
    }
    if (verdict == VERDICT_ACCEPTED || has_wrong_values(stress) || is_given_failing(stress) ||
        (findings->failure && has_right_values(verdict)))
        return;
    if (findings->failure)
        findings->earlier_error = string_printf(
            stress->context->arena, "%s%s gets a presentation error. %s",
            findings->test ? "The test " : "A generated input",
            findings->test ? findings->test->name : "", findings->failure->seen.check.detail);
    findings->failure = judged;
    findings->test = test;
}

// LeetCode calls a solution many times in one process, so a test runs after another case. It keeps
// that case only if it needs it in order to fail.
static bool run_test(Stress *stress, JudgedRun *judged, const NamedTest *test) {
    Span input = input_of_test(stress->tutor, stress->context, test);
    Span earlier = stress->hangs == 0 ? stress->earlier : ALONE;
    int64_t limit = stress->plan.time_limit;
    if (!run_into(stress, judged, earlier, input, limit))
        return false;
    if (earlier.size == 0 || !has_failed(&judged->seen))
        return true;
    bool is_near_limit = test->is_large && run_was_stopped(&judged->run);
    return run_into(stress, judged, ALONE, input, limit) &&
           (has_failed(&judged->seen) || is_near_limit ||
            run_into(stress, judged, earlier, input, limit));
}

static bool take_known_hang(Stress *stress, JudgedRun *judged, const NamedTest *test,
                            const Run *hang) {
    RunSetup setup = setup_of(stress, stress->program->launch, stress->plan.time_limit);
    setup.known = hang;
    return judged_run_make(judged, setup, ALONE,
                           input_of_test(stress->tutor, stress->context, test));
}

// When a student is graded, all the tests run in the first round, in their order.
static bool is_skipped(const Stress *stress, const NamedTest *test, bool is_second_round) {
    if (stress->plan.graded_jobs > 0)
        return is_second_round;
    return test->is_large != is_second_round || stress->hangs >= MAX_HANGS ||
           (test->is_large && has_wrong_values(stress));
}

static void run_named_tests(Stress *stress, bool is_second_round) {
    enum { WAITING_AT_ONCE = 16 }; // a program that only waits needs no core
    Evidence *evidence = &stress->findings.evidence;
    Run hangs[MAX_TESTS] = {0};
    for (size_t i = 0; i < evidence->test_count; i++) {
        const NamedTest *test = evidence->tests[i].test;
        JudgedRun *judged = &stress->runs[i];
        if (is_skipped(stress, test, is_second_round))
            continue;
        runner_show(stress->program->runner, "Running the test %s", test->name);
        if (!(is_hang(&hangs[i]) ? take_known_hang(stress, judged, test, &hangs[i])
                                 : run_test(stress, judged, test)))
            return;
        judged->seen.test = test;
        evidence->tests[i] = judged->seen;
        take_result(stress, judged, test);
        if (stress->plan.graded_jobs == 0)
            stress->hangs += run_was_stopped(&judged->run);
        else if (is_hang(&judged->run) && ++stress->hangs == 1)
            stress_find_hangs(stress, i + 1,
                              judged->run.ending == STOPPED_FOR_WAITING ? WAITING_AT_ONCE
                                                                        : stress->plan.graded_jobs,
                              hangs);
    }
}

static bool try_recipe(Stress *stress, Recipe recipe) {
    Arena arena;
    arena_init(&arena, stress->context->arena->budget);
    Context context = *stress->context;
    context.arena = &arena;
    const JudgedRun *judged =
        run(stress, search_input(stress->tutor, &context, recipe), stress->plan.time_limit);
    arena_reset(&arena);
    if (judged)
        take_result(stress, judged, NULL);
    return judged != NULL;
}

// A given input that fails is the one to shrink, so nothing else is searched for.
static void run_generated_inputs(Stress *stress, Search *search, int64_t deadline) {
    for (Recipe recipe;
         !has_wrong_values(stress) && !is_given_failing(stress) && now(stress) < deadline &&
         search_next(search, &recipe) && try_recipe(stress, recipe);
         stress->findings.generated_count++)
        runner_show(stress->program->runner, "Searching: %zu runs", stress->findings.runs);
}

// Small inputs come first, so that a time limit on a large one cannot hide a wrong answer on them.
static void run_all_inputs(Stress *stress) {
    Search small = {.tutor = stress->tutor, .seed = stress->plan.seed};
    Search large = {.tutor = stress->tutor, .seed = stress->plan.seed, .is_large = true};
    int64_t half = stress->plan.search_time / 2;
    run_named_tests(stress, false);
    run_generated_inputs(stress, &small, now(stress) + half);
    run_named_tests(stress, true);
    int64_t deadline = now(stress) + half;
    run_generated_inputs(stress, &large, deadline);
    run_generated_inputs(stress, &small, deadline);
}

// Where addresses change from run to run, so may the wrong value that undefined behaviour gives.
static bool shows_chance(const Stress *stress, const Observation *again) {
    return results_differ(&stress->findings.failure->seen, again) &&
           (stress->program->runner->fixes_addresses || has_right_values(again->verdict));
}

// A run near the time limit may pass or fail, which says nothing of the program's logic.
static void repeat_failure(Stress *stress) {
    const JudgedRun *failure = stress->findings.failure;
    int64_t spent = 0;
    for (int i = 0; failure && !run_was_stopped(&failure->run) && !stress->other_result &&
                    i < MAX_REPEATS && spent < REPEAT_TIME;
         i++) {
        const JudgedRun *again =
            run_after(stress, failure->seen.earlier, failure->seen.input, stress->plan.time_limit);
        if (!again || run_was_stopped(&again->run))
            return;
        if (shows_chance(stress, &again->seen))
            stress->other_result = again;
        spent += again->run.time;
    }
}

// Returns the run if it passes.
static const JudgedRun *try_input(Stress *stress, Span input) {
    const JudgedRun *judged = run(stress, input, stress->plan.time_limit);
    if (judged)
        take_result(stress, judged, NULL);
    return judged && !has_failed(&judged->seen) ? judged : NULL;
}

static void find_failure(Stress *stress) {
    Span sample = input_of_text(stress->tutor, stress->context, stress->tutor->sample);
    if (stress->plan.input.data)
        stress->given = try_input(stress, stress->plan.input);
    if (has_driver(stress->program) && passes_alone(stress, sample))
        stress->earlier = sample;
    run_all_inputs(stress);
    if (has_driver(stress->program) && stress->earlier.size == 0 && !stress->findings.failure)
        try_input(stress, sample);
    repeat_failure(stress);
}

void stress_test(Stress *stress, Sources sources) {
    Program *program = stress->program;
    if (!sources.main || program_build(program, sources))
        find_failure(stress);
    bool has_run = !error_is_set(program->runner->error) && !program->runner->interruption;
    if (has_run && program->language && count_right_values(&stress->findings.evidence) == 0 &&
        !control_run(program, stress->plan.time_limit, &(Span){0}))
        program->compile_errors = NULL;
}

// `changed` is the one of the two inputs that is new. Where there are two, each must pass alone.
static CheckResult check_inputs(Stress *stress, Span earlier, Span input, Span changed) {
    Findings *findings = &stress->findings;
    runner_show(stress->program->runner, "Shrinking: %zu runs, %s %zu", findings->runs,
                stress->tutor->problem->items, cases_items(findings->failure->seen.cases).count);
    if (now(stress) >= stress->deadline)
        return CHECK_GIVES_UP;
    bool is_candidate = earlier.size == 0 || passes_alone(stress, changed);
    const JudgedRun *judged = run_after(stress, earlier, input, stress->shrink_limit);
    if (!judged)
        return CHECK_GIVES_UP;
    if (!is_candidate || judged->seen.verdict != stress_verdict(stress))
        return INPUT_PASSES;
    if (judged->seen.verdict == VERDICT_TIME_LIMIT &&
        stress->shrink_limit < stress->plan.time_limit)
        stress->slow_candidate = judged;
    else
        findings->failure = judged;
    return INPUT_FAILS;
}

static CheckResult check_input(void *state, Span input) {
    Stress *stress = state;
    return check_inputs(stress, stress->findings.failure->seen.earlier, input, input);
}

static CheckResult check_earlier(void *state, Span earlier) {
    Stress *stress = state;
    return check_inputs(stress, earlier, stress->findings.failure->seen.input, earlier);
}

static bool shrink_within(Stress *stress, int64_t time_limit) {
    const Evidence *evidence = &stress->findings.evidence;
    TestList failing = {0};
    for (size_t i = 0; i < evidence->test_count; i++)
        if (evidence->tests[i].verdict == stress_verdict(stress))
            failing.items[failing.count++] = evidence->tests[i].test;
    Span start = span_copy(stress->context->arena, stress->findings.failure->seen.input);
    stress->shrink_limit = clock_earlier(time_limit, stress->plan.time_limit);
    Span earlier = span_copy(stress->context->arena, stress->findings.failure->seen.earlier);
    return shrink(stress->tutor, stress->context, start, &failing,
                  (FailureCheck){check_input, stress}) &&
           (earlier.size == 0 || stress->slow_candidate ||
            shrink(stress->tutor, stress->context, earlier, &failing,
                   (FailureCheck){check_earlier, stress}));
}

// A short time limit keeps a hang from costing the whole limit at every step. What it finds must
// then fail at the whole limit too. If not, the program is only slow, and needs that limit always.
static bool shrink_failure(Stress *stress) {
    stress->deadline = now(stress) + stress->plan.shrink_time;
    bool is_shrunk = shrink_within(stress, SHORT_TIME_LIMIT + 4 * stress->findings.slowest_time);
    if (!stress->slow_candidate)
        return is_shrunk;
    const Observation *candidate = &stress->slow_candidate->seen;
    const JudgedRun *judged =
        run_after(stress, candidate->earlier, candidate->input, stress->plan.time_limit);
    stress->slow_candidate = NULL;
    if (!judged)
        return false;
    if (judged->seen.verdict != VERDICT_TIME_LIMIT)
        return shrink_within(stress, stress->plan.time_limit);
    stress->findings.failure = judged;
    return is_shrunk;
}

// A run near the time limit could go either way.
static bool passes_without_last(Stress *stress) {
    const JudgedRun *failure = stress->findings.failure;
    Items items = cases_items(failure->seen.cases);
    if (items.count <= MAX_SHOWN_LINES || failure->seen.verdict == VERDICT_TIME_LIMIT ||
        failure->seen.earlier.size > 0)
        return false;
    items.count--;
    const JudgedRun *judged =
        run(stress, input_of_items(stress->tutor, stress->context, items), stress->plan.time_limit);
    return judged && (judged->seen.verdict == VERDICT_ACCEPTED ||
                      (has_right_values(judged->seen.verdict) && stress->findings.earlier_error));
}

void stress_shrink(Stress *stress) {
    Findings *findings = &stress->findings;
    if (!findings->failure || stress->other_result)
        return;
    size_t runs = findings->runs;
    findings->is_shrunk = shrink_failure(stress);
    if (findings->runs > runs)
        repeat_failure(stress);
    findings->is_shrunk &= !stress->other_result;
    findings->passes_without_last = !stress->other_result && passes_without_last(stress);
}
