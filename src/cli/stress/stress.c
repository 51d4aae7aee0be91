#include "cli/stress/stress.h"

#include "base/clock.h"
#include "cli/terminal.h"
#include "tutor/report.h"
#include "tutor/search.h"
#include "tutor/shrink.h"

// While shrinking, a run gets this long, and four times the slowest that ended by itself.
#define SHORT_TIME_LIMIT (150 * MILLISECOND)

// A failing input is run again until the runs have taken this much CPU time.
#define REPEAT_TIME (500 * MILLISECOND)

enum { MAX_REPEATS = 10, MAX_HANGS = 2 };

void stress_open(Stress *stress) {
    Evidence *evidence = &stress->findings.evidence;
    TestList tests = tests_of(stress->tutor, stress->context);
    evidence->test_count = tests.count;
    for (size_t i = 0; i < tests.count; i++) {
        evidence->tests[i] = (Observation){.test = tests.items[i], .verdict = VERDICT_NOT_RUN};
        arena_init(&stress->test_runs[i].arena, stress->context->arena->budget);
    }
    for (size_t i = 0; i < SPARE_RUNS; i++)
        arena_init(&stress->spare_runs[i].arena, stress->context->arena->budget);
}

void stress_close(Stress *stress) {
    for (size_t i = 0; i < stress->findings.evidence.test_count; i++)
        arena_reset(&stress->test_runs[i].arena);
    for (size_t i = 0; i < SPARE_RUNS; i++)
        arena_reset(&stress->spare_runs[i].arena);
}

static int64_t now(const Stress *stress) {
    return runner_clock(stress->program->runner);
}

static bool run_into(Stress *stress, JudgedRun *judged, Launch launch, Span input,
                     int64_t time_limit) {
    Program *program = stress->program;
    RunSetup setup = {stress->tutor->problem, stress->context, program->runner, launch, time_limit};
    if (stress->is_broken || !judged_run_make(judged, setup, input)) {
        stress->is_broken |= !program->runner->interruption;
        return false;
    }
    if (program->is_function && program->source) // it is our driver that reads
        judged->seen.input_use = INPUT_USE_UNKNOWN;
    return true;
}

const JudgedRun *stress_run(Stress *stress, Launch launch, Span input, int64_t time_limit) {
    JudgedRun *spare = stress->spare_runs;
    while (spare == stress->findings.failure || spare == stress->given ||
           spare == stress->other_result || spare == stress->slow_candidate)
        spare++;
    return run_into(stress, spare, launch, input, time_limit) ? spare : NULL;
}

static const JudgedRun *run(Stress *stress, Span input, int64_t time_limit) {
    const JudgedRun *judged = stress_run(stress, stress->program->launch, input, time_limit);
    stress->findings.runs += judged != NULL;
    return judged;
}

// A presentation error does not end the search, since something worse may lie behind it.
static bool has_wrong_values(const Stress *stress) {
    return !has_right_values(stress_verdict(stress));
}

static void take_result(Stress *stress, const JudgedRun *judged, const NamedTest *test) {
    Findings *findings = &stress->findings;
    Verdict verdict = judged->seen.verdict;
    stress->hangs += run_was_stopped(&judged->run);
    if (!run_was_stopped(&judged->run) && judged->run.time >= findings->slowest_time) {
        findings->slowest_time = judged->run.time;
        findings->slowest_test = test;
    }
    if (verdict == VERDICT_ACCEPTED || has_wrong_values(stress) ||
        (findings->failure && has_right_values(verdict)))
        return;
    if (findings->failure)
        findings->earlier_error = judged_run_in_words(stress->context->arena, findings->failure);
    findings->failure = judged;
    findings->test = test;
}

static void run_named_tests(Stress *stress) {
    Evidence *evidence = &stress->findings.evidence;
    for (size_t i = 0; i < evidence->test_count && stress->hangs < MAX_HANGS; i++) {
        const NamedTest *test = evidence->tests[i].test;
        JudgedRun *judged = &stress->test_runs[i];
        if (test->is_large && !stress->plan.runs_every_test &&
            (has_wrong_values(stress) || stress->plan.input.data))
            continue;
        progress_show("Running the test %s", test->name);
        if (!run_into(stress, judged, stress->program->launch,
                      input_of_test(stress->tutor, stress->context, test), stress->plan.time_limit))
            return;
        judged->seen.test = test;
        evidence->tests[i] = judged->seen;
        stress->findings.runs++;
        if (stress->plan.input.data)
            stress->hangs += run_was_stopped(&judged->run);
        else
            take_result(stress, judged, test);
    }
}

static bool try_recipe(Stress *stress, const Search *search, Recipe recipe) {
    Arena arena;
    arena_init(&arena, stress->context->arena->budget);
    Context context = *stress->context;
    context.arena = &arena;
    const JudgedRun *judged =
        run(stress, search_input(search, &context, recipe), stress->plan.time_limit);
    arena_reset(&arena);
    if (judged)
        take_result(stress, judged, NULL);
    return judged != NULL;
}

static void run_generated_inputs(Stress *stress) {
    int64_t deadline = now(stress) + stress->plan.search_time;
    Search search = {.tutor = stress->tutor, .seed = stress->plan.seed};
    for (Recipe recipe; !has_wrong_values(stress) && now(stress) < deadline &&
                        search_next(&search, &recipe) && try_recipe(stress, &search, recipe);
         stress->findings.generated_count++)
        progress_show("Searching: %zu runs", stress->findings.runs);
}

// A run near the time limit may pass or fail, which says nothing of the program's logic.
static void repeat_failure(Stress *stress) {
    const JudgedRun *failure = stress->findings.failure;
    int64_t spent = 0;
    for (int i = 0; failure && !run_was_stopped(&failure->run) && !stress->other_result &&
                    i < MAX_REPEATS && spent < REPEAT_TIME;
         i++) {
        const JudgedRun *again = run(stress, failure->seen.input, stress->plan.time_limit);
        if (!again || run_was_stopped(&again->run))
            return;
        if (results_differ(&failure->seen, &again->seen))
            stress->other_result = again;
        spent += again->run.time;
    }
}

static void run_given_input(Stress *stress) {
    const JudgedRun *judged = run(stress, stress->plan.input, stress->plan.time_limit);
    if (judged)
        take_result(stress, judged, NULL);
    if (stress->findings.failure)
        run_named_tests(stress);
    else
        stress->given = judged;
}

void stress_find(Stress *stress) {
    if (stress->plan.input.data) {
        run_given_input(stress);
    } else {
        run_named_tests(stress);
        run_generated_inputs(stress);
    }
    repeat_failure(stress);
}

static CheckResult check_input(void *state, Span input) {
    Stress *stress = state;
    Findings *findings = &stress->findings;
    progress_show("Shrinking: %zu runs, %s %zu", findings->runs, stress->tutor->problem->items,
                  cases_items(findings->failure->seen.cases).count);
    const JudgedRun *judged =
        now(stress) < stress->deadline ? run(stress, input, stress->shrink_limit) : NULL;
    if (!judged)
        return CHECK_GIVES_UP;
    if (judged->seen.verdict != stress_verdict(stress))
        return INPUT_PASSES;
    if (judged->seen.verdict == VERDICT_TIME_LIMIT &&
        stress->shrink_limit < stress->plan.time_limit)
        stress->slow_candidate = judged;
    else
        findings->failure = judged;
    return INPUT_FAILS;
}

static bool shrink_within(Stress *stress, int64_t time_limit) {
    const Evidence *evidence = &stress->findings.evidence;
    TestList failing = {0};
    for (size_t i = 0; i < evidence->test_count; i++)
        if (evidence->tests[i].verdict == stress_verdict(stress))
            failing.items[failing.count++] = evidence->tests[i].test;
    Span start = span_copy(stress->context->arena, stress->findings.failure->seen.input);
    stress->shrink_limit = clock_earlier(time_limit, stress->plan.time_limit);
    return shrink(stress->tutor, stress->context, start, &failing,
                  (FailureCheck){check_input, stress});
}

// A short time limit keeps a hang from costing the whole limit at every step. What it finds must
// then fail at the whole limit too. If not, the program is only slow, and needs that limit always.
static bool shrink_failure(Stress *stress) {
    stress->deadline = now(stress) + stress->plan.shrink_time;
    bool is_shrunk = shrink_within(stress, SHORT_TIME_LIMIT + 4 * stress->findings.slowest_time);
    if (!stress->slow_candidate)
        return is_shrunk;
    const JudgedRun *judged =
        run(stress, stress->slow_candidate->seen.input, stress->plan.time_limit);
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
    if (items.count <= MAX_SHOWN_LINES || failure->seen.verdict == VERDICT_TIME_LIMIT)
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
