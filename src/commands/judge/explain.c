// The third step: experiments that explain a failure, and others that warn about inputs which the
// program passes. The tutor turns what they show into a cause (tutor/diagnosis.h).
#include "base/clock.h"
#include "commands/judge/control.h"
#include "commands/judge/runs.h"
#include "commands/languages/crash.h"
#include "commands/sandbox/trace.h"
#include "tutor/report.h"
#include "tutor/shrink.h"

// The sanitizers cost time of their own, and so does naming the frames.
#define MIN_CHECKED_TIME (2 * SECOND)

static bool passes_with_count_line(Judge *judge, const Tested *tested, const JudgedRun *failure) {
    const JudgedRun *first = tested->test_runs[0];
    if (!first || has_right_values(first->seen.verdict))
        return false;
    if (failure->seen.input_use == INPUT_WAS_NOT_READ ||
        uses_leetcode(judge->tutor, judge->context))
        return false;

    Program *program = judge->program;
    Arena *arena = judge->context->arena;
    Cases cases = first->seen.cases;
    Span input =
        span_of(string_printf(arena, "%zu\n%s", cases_items(cases).count, first->seen.input.data));
    Run run;
    if (!runner_run(program->runner, arena, program->launch, first->run.limits, input, &run))
        return false;

    Check check;
    return run_succeeded(&run) && check_output(judge->context, cases, run.output, &check) &&
           has_right_values(check.comparison.verdict);
}

// Among many cases, the trouble may be their number. And a line that is missing is no wrong answer.
static bool passes_case_alone(Judge *judge, const Observation *failure) {
    size_t index = failure->check.spot.case_index;
    size_t count = failure->cases.count;
    if (failure->verdict != VERDICT_WRONG_ANSWER || index == 0)
        return false;
    if (count > MAX_SHOWN_LINES || count_filled_lines(failure->check.output) != count)
        return false;

    Items one = {case_at(failure->cases, index), 1};
    const JudgedRun *alone =
        judge_run_build(judge, judge->program->launch,
                        input_of_items(judge->tutor, judge->context, one), judge->plan.time_limit);
    return alone && has_right_values(alone->seen.verdict);
}

// Each is NULL, or words in the arena.
typedef struct {
    const char *refused;
    const char *missing_file;
} FailedCalls;

static FailedCalls find_failed_calls(const Judge *judge, const JudgedRun *failure) {
    Program *program = judge->program;
    bool was_busy_with_input =
        run_was_stopped(&failure->run) && failure->seen.input_use == INPUT_WAS_READ;
    if (!program->language || has_right_values(failure->seen.verdict) || was_busy_with_input)
        return (FailedCalls){0};

    Launch launch = program->launch;
    launch.is_traced = true;
    Run traced;
    if (!runner_run(program->runner, program->arena, launch, failure->run.limits,
                    failure->all_input, &traced))
        return (FailedCalls){0};

    FailedCalls calls = {0};
    calls.missing_file = trace_find_missing_file(program->arena, traced.output, program->text);

    Span usual = {0};
    bool was_refused = program->running.mode == SANDBOX_ON &&
                       trace_find_refusal(program->arena, traced.output, usual);
    if (was_refused && control_run(program, judge->plan.time_limit, &usual))
        calls.refused = trace_find_refusal(program->arena, traced.output, usual);
    return calls;
}

// The runs in which the program printed the right values.
typedef struct {
    const JudgedRun *items[MAX_TESTS + 1];
    size_t count;
} RightRuns;

static RightRuns right_runs_of(const Tested *tested) {
    RightRuns runs = {0};
    if (tested->given)
        runs.items[runs.count++] = tested->given;

    for (size_t i = 0; i < tested->evidence.test_count; i++)
        if (has_right_values(tested->evidence.tests[i].verdict))
            runs.items[runs.count++] = tested->test_runs[i];
    return runs;
}

static const char *input_in_words(Arena *arena, const JudgedRun *judged) {
    const NamedTest *test = judged->seen.test;
    return test ? string_printf(arena, "the test %s", test->name) : "the given input";
}

// Repeats a run with a build that has checks. NULL if that did not end by itself.
static const JudgedRun *run_with_checks(Judge *judge, ExtraBuild build, const JudgedRun *judged) {
    Program *program = judge->program;
    int64_t limit =
        judge->plan.time_limit < MIN_CHECKED_TIME ? MIN_CHECKED_TIME : judge->plan.time_limit;

    runner_show(program->runner, "Running with sanitizers");
    const JudgedRun *checked =
        judge_run_build(judge, program->extras[build], judged->seen.input, limit);
    return checked && !run_was_stopped(&checked->run) ? checked : NULL;
}

static const char *finding_in(const Judge *judge, ExtraBuild build, const JudgedRun *checked,
                              const JudgedRun *plain) {
    return sanitizer_finding_in(judge->program,
                                (CheckedRun){&checked->run, build, plain->run.errors})
        .sentence;
}

static const char *sanitizer_finding_on(Judge *judge, const JudgedRun *failure) {
    if (judge->program->is_leetcode)
        return leetcode_finding_in(judge->program, &failure->run).sentence;

    const JudgedRun *checked = run_with_checks(judge, BUILD_CHECKED, failure);
    return checked ? finding_in(judge, BUILD_CHECKED, checked, failure) : NULL;
}

// What a build with checks does on the inputs that the plain one got right.
typedef struct {
    bool passes_all;
    const char *warning; // or NULL
} Recheck;

static Recheck recheck_with(Judge *judge, ExtraBuild build, const RightRuns *runs) {
    Arena *arena = judge->context->arena;
    bool passes_all = true;

    for (size_t i = 0; i < runs->count; i++) {
        const JudgedRun *plain = runs->items[i];
        bool is_too_slow = build == BUILD_DEBUG && cases_items(plain->seen.cases).count > FEW_ITEMS;
        if (is_too_slow)
            continue;

        const JudgedRun *checked = run_with_checks(judge, build, plain);
        if (!checked)
            return (Recheck){0};

        const char *finding = finding_in(judge, build, checked, plain);
        if (finding)
            return (Recheck){
                .warning = string_printf(
                    arena,
                    "The program %s %s, but a build with checks found an error "
                    "there, so it may fail at the judge. %s",
                    has_failed(&plain->seen) ? "prints the right values for" : "passes",
                    input_in_words(arena, plain), finding)};

        passes_all &= !has_failed(&checked->seen);
        judge_discard(judge, checked);
    }
    return (Recheck){.passes_all = passes_all};
}

static const char *failure_with_uva_flags(Judge *judge, const RightRuns *runs) {
    Arena *arena = judge->context->arena;
    Program *program = judge->program;
    const Launch *as_judge = program_extra(program, BUILD_AS_JUDGE);

    for (size_t i = 0; as_judge && i < runs->count; i++) {
        const JudgedRun *judged =
            judge_run_build(judge, *as_judge, runs->items[i]->seen.input, judge->plan.time_limit);

        if (judged && has_failed(&judged->seen)) {
            bool has_bad_status = judged->run.ending == ENDED_BY_EXIT && judged->run.code != 0;
            return string_printf(
                arena, "UVa compiles with %s, and built that way the program fails %s. %s%s",
                program->judge_flag, input_in_words(arena, runs->items[i]),
                judged_run_in_words(arena, judged),
                has_bad_status ? " Check that main ends with return 0." : "");
        }
        judge_discard(judge, judged);
    }
    return NULL;
}

// Sets the sanitizer's finding, and the warnings that other builds of the program give.
static Explained try_other_builds(Judge *judge, const Tested *tested, const JudgedRun *failure) {
    Program *program = judge->program;
    RightRuns runs = right_runs_of(tested);
    Explained explained = {0};
    const char **undefined = &explained.warnings[WARNING_UNDEFINED_BEHAVIOR];
    bool has_checks = program_extra(program, BUILD_CHECKED) != NULL;

    if (has_checks && failure)
        explained.sanitizer = sanitizer_finding_on(judge, failure);
    if (explained.sanitizer && failure && failure->seen.verdict != VERDICT_RUNTIME_ERROR)
        *undefined = string_printf(judge->context->arena,
                                   "The sanitizers found an error on the failing input. %s",
                                   explained.sanitizer);

    bool works_with_uva_flags = false;
    if (has_checks && !explained.sanitizer && !program->is_leetcode) {
        Recheck recheck = recheck_with(judge, BUILD_CHECKED, &runs);
        *undefined = recheck.warning;
        works_with_uva_flags = recheck.passes_all && program->is_checked_as_judge;
    }

    const char *at_uva =
        failure || works_with_uva_flags ? NULL : failure_with_uva_flags(judge, &runs);
    explained.warnings[WARNING_JUDGE_BUILD] = at_uva ? at_uva : program->judge_warning;

    if (judge->plan.uses_debug_build && runs.count > 0 && program_extra(program, BUILD_DEBUG)) {
        Recheck recheck = recheck_with(judge, BUILD_DEBUG, &runs);
        *undefined = recheck.warning ? recheck.warning : *undefined;
    }
    return explained;
}

static const char *crash_in_words(const Judge *judge, const JudgedRun *failure,
                                  const char *sanitizer) {
    const char *exception = exception_in(judge->program, &failure->run).sentence;
    if (failure->seen.verdict == VERDICT_WRONG_ANSWER)
        return exception;
    if (failure->seen.verdict != VERDICT_RUNTIME_ERROR)
        return NULL;
    if (sanitizer || exception)
        return sanitizer ? sanitizer : exception;

    // A program that finds no input file often exits with a status, and that is no crash.
    if (failure->run.ending == ENDED_BY_EXIT && failure->seen.input_use == INPUT_WAS_NOT_READ)
        return NULL;
    return judged_run_in_words(judge->context->arena, failure);
}

static void explain_failure(Judge *judge, const Tested *tested, Failure failure,
                            Explained *explained) {
    Arena *arena = judge->context->arena;
    FailedCalls calls = find_failed_calls(judge, failure.run);

    Evidence evidence = tested->evidence;
    evidence.failure = &failure.run->seen;
    evidence.other_result = failure.other_result ? &failure.other_result->seen : NULL;
    evidence.passes_with_count_line = passes_with_count_line(judge, tested, failure.run);
    evidence.passes_case_alone = passes_case_alone(judge, evidence.failure);
    evidence.crash = crash_in_words(judge, failure.run, explained->sanitizer);
    evidence.missing_file = calls.missing_file;

    // A crash after a refusal is probably its result, so the refusal comes first.
    if (calls.refused) {
        const char *refusal =
            string_printf(arena, "The sandbox did not let the program %s.", calls.refused);
        if (evidence.crash)
            evidence.crash = string_printf(arena, "%s %s", refusal, evidence.crash);
        explained->warnings[WARNING_SANDBOX] = string_printf(
            arena, "%s Like a judge, it gives a program only a folder of its own.", refusal);
    }

    explained->rare_values_note = rare_values_note(&evidence);
    explained->cause = diagnose(judge->context, &evidence);
    if (calls.refused && explained->cause.basis == BASIS_GUESS)
        explained->cause = (Cause){0};
}

// Shrinking can take away what made the test's hint fit. The test itself still fails as it did.
static Cause cause_before_shrinking(Judge *judge, const Tested *tested, Failure shrunk) {
    Explained unshrunk = {0};
    if (tested->failure.test && tested->failure.run != shrunk.run)
        explain_failure(judge, tested, tested->failure, &unshrunk);
    return unshrunk.cause;
}

Explained judge_explain(Judge *judge, const Tested *tested, Failure failure) {
    Explained explained = {0};
    if (tested->verdict < VERDICT_COMPILE_ERROR)
        explained = try_other_builds(judge, tested, failure.run);
    if (failure.run)
        explain_failure(judge, tested, failure, &explained);
    if (!explained.cause.code)
        explained.cause = cause_before_shrinking(judge, tested, failure);

    explained.end = judge_end_step(judge);
    return explained;
}
