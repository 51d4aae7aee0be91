// The experiments that explain a failure, and those that warn about a program that passes.
#include "base/clock.h"
#include "commands/judge/stress.h"
#include "commands/languages/crash.h"
#include "commands/sandbox/trace.h"
#include "tutor/report.h"
#include "tutor/shrink.h"

// The sanitizers cost time of their own, and so does naming the frames.
#define MIN_CHECKED_TIME (2 * SECOND)

static bool passes_with_count_line(Stress *stress) {
    const Observation *first = &stress->findings.evidence.tests[0];
    if (!has_failed(first) || has_right_values(first->verdict) ||
        stress->findings.evidence.failure->input_use == INPUT_WAS_NOT_READ ||
        uses_leetcode(stress->tutor, stress->context))
        return false;
    Arena *arena = stress->context->arena;
    const char *input =
        string_printf(arena, "%zu\n%s", cases_items(first->cases).count, first->input.data);
    Run run;
    Check check;
    return runner_run(stress->program->runner, arena, stress->program->launch,
                      stress->runs[0].run.limits, span_of(input), &run) &&
           run_succeeded(&run) && check_output(stress->context, first->cases, run.output, &check) &&
           has_right_values(check.comparison.verdict);
}

// Among many cases, the trouble may be their number. And a line that is missing is no wrong answer.
static bool passes_case_alone(Stress *stress) {
    const Observation *failure = &stress->findings.failure->seen;
    size_t index = failure->check.spot.case_index;
    if (failure->verdict != VERDICT_WRONG_ANSWER || index == 0 ||
        failure->cases.count > MAX_SHOWN_LINES ||
        count_filled_lines(failure->check.output) != failure->cases.count)
        return false;
    Span input =
        input_of_items(stress->tutor, stress->context, (Items){case_at(failure->cases, index), 1});
    const JudgedRun *alone =
        stress_run(stress, stress->program->launch, input, stress->plan.time_limit);
    return alone && has_right_values(alone->seen.verdict);
}

// Each is NULL, or words in the arena.
typedef struct {
    const char *refused;
    const char *missing_file;
} FailedCalls;

static FailedCalls find_failed_calls(Stress *stress) {
    Program *program = stress->program;
    const JudgedRun *failure = stress->findings.failure;
    Launch launch = program->launch;
    Run run;
    launch.is_traced = true;
    if (!program->language || has_right_values(failure->seen.verdict) ||
        (run_was_stopped(&failure->run) && failure->seen.input_use == INPUT_WAS_READ) ||
        !runner_run(program->runner, program->arena, launch, failure->run.limits,
                    failure->all_input, &run))
        return (FailedCalls){0};
    FailedCalls calls = {.missing_file =
                             trace_find_missing_file(program->arena, run.output, program->text)};
    Span usual = {0};
    if (program->running.mode == SANDBOX_ON &&
        trace_find_refusal(program->arena, run.output, usual) &&
        control_run(program, stress->plan.time_limit, &usual))
        calls.refused = trace_find_refusal(program->arena, run.output, usual);
    return calls;
}

// The inputs that the program passed. Returns how many.
static size_t list_passed(const Stress *stress, const JudgedRun **passed) {
    const Evidence *evidence = &stress->findings.evidence;
    size_t count = 0;
    if (stress->given)
        passed[count++] = stress->given;
    for (size_t i = 0; i < evidence->test_count; i++)
        if (has_right_values(evidence->tests[i].verdict))
            passed[count++] = &stress->runs[i];
    return count;
}

static const char *input_in_words(Arena *arena, const JudgedRun *judged) {
    const NamedTest *test = judged->seen.test;
    return test ? string_printf(arena, "the test %s", test->name) : "the given input";
}

// NULL if it did not end by itself.
static const JudgedRun *run_checked(Stress *stress, ExtraBuild build, const JudgedRun *judged) {
    int64_t limit =
        stress->plan.time_limit < MIN_CHECKED_TIME ? MIN_CHECKED_TIME : stress->plan.time_limit;
    runner_show(stress->program->runner, "Running with sanitizers");
    const JudgedRun *checked =
        stress_run(stress, stress->program->extras[build], judged->seen.input, limit);
    return checked && !run_was_stopped(&checked->run) ? checked : NULL;
}

static void check_failure(Stress *stress) {
    Findings *findings = &stress->findings;
    const JudgedRun *failure = findings->failure;
    // For LeetCode, the failure's own run had the sanitizers.
    const JudgedRun *checked =
        stress->program->is_leetcode ? failure : run_checked(stress, BUILD_CHECKED, failure);
    findings->sanitizer =
        checked ? sanitizer_finding_in(stress->program, &checked->run).sentence : NULL;
    if (findings->sanitizer && failure->seen.verdict != VERDICT_RUNTIME_ERROR)
        findings->warnings[WARNING_UNDEFINED_BEHAVIOR] = string_printf(
            stress->context->arena, "The sanitizers found an error on the failing input. %s",
            findings->sanitizer);
}

// Returns whether that build passes all of these inputs too. Debug mode is too slow for large ones.
static bool check_passed(Stress *stress, ExtraBuild build) {
    Arena *arena = stress->context->arena;
    const JudgedRun *passed[MAX_TESTS + 1];
    bool passes_all = true;
    for (size_t i = 0, count = list_passed(stress, passed); i < count; i++) {
        if (build == BUILD_DEBUG && cases_items(passed[i]->seen.cases).count > FEW_ITEMS)
            continue;
        const JudgedRun *checked = run_checked(stress, build, passed[i]);
        const char *finding =
            checked ? sanitizer_finding_in(stress->program, &checked->run).sentence : NULL;
        if (finding)
            stress->findings.warnings[WARNING_UNDEFINED_BEHAVIOR] = string_printf(
                arena,
                "The program passes %s, but a build with checks found an error there, so "
                "it may fail at the judge. %s",
                input_in_words(arena, passed[i]), finding);
        if (finding || !checked)
            return false;
        passes_all &= !has_failed(&checked->seen);
    }
    return passes_all;
}

// Returns whether that has also shown that the program works with UVa's flags.
static bool run_sanitizers(Stress *stress) {
    Program *program = stress->program;
    if (!program_extra(program, BUILD_CHECKED))
        return false;
    if (stress->findings.failure)
        check_failure(stress);
    return !stress->findings.sanitizer && !program->is_leetcode &&
           check_passed(stress, BUILD_CHECKED) && program->is_checked_as_judge;
}

// It would make grading nearly three times as slow, and it changes no mark.
static void run_debug_mode(Stress *stress) {
    if (stress->plan.graded_jobs == 0 &&
        list_passed(stress, (const JudgedRun * [MAX_TESTS + 1]){0}) > 0 &&
        program_extra(stress->program, BUILD_DEBUG))
        check_passed(stress, BUILD_DEBUG);
}

static const char *failure_under_judge_flags(Stress *stress) {
    Arena *arena = stress->context->arena;
    Program *program = stress->program;
    if (stress->findings.failure || !program_extra(program, BUILD_AS_JUDGE))
        return NULL;
    const JudgedRun *passed[MAX_TESTS + 1];
    for (size_t i = 0, count = list_passed(stress, passed); i < count; i++) {
        const JudgedRun *judged = stress_run(stress, program->extras[BUILD_AS_JUDGE],
                                             passed[i]->seen.input, stress->plan.time_limit);
        if (judged && has_failed(&judged->seen))
            return string_printf(
                arena, "UVa compiles with %s, and built that way the program fails %s. %s%s",
                program->judge_flag, input_in_words(arena, passed[i]),
                judged_run_in_words(arena, judged),
                judged->run.ending == ENDED_BY_EXIT && judged->run.code != 0
                    ? " Check that main ends with return 0."
                    : "");
    }
    return NULL;
}

// A program that finds no input file often exits with a status, and that is no crash.
static const char *crash_in_words(const Stress *stress) {
    const Findings *findings = &stress->findings;
    const JudgedRun *failure = findings->failure;
    const char *exception = exception_in(stress->program, &failure->run).sentence;
    if (failure->seen.verdict != VERDICT_RUNTIME_ERROR)
        return failure->seen.verdict == VERDICT_WRONG_ANSWER ? exception : NULL;
    if (findings->sanitizer || exception)
        return findings->sanitizer ? findings->sanitizer : exception;
    if (failure->run.ending == ENDED_BY_EXIT && failure->seen.input_use == INPUT_WAS_NOT_READ)
        return NULL;
    return judged_run_in_words(stress->context->arena, failure);
}

// A crash after a refusal is probably its result, so the refusal comes first.
static void tell_of_refusal(Findings *findings, Arena *arena, const char *refused) {
    const char *words = string_printf(arena, "The sandbox did not let the program %s.", refused);
    if (findings->evidence.crash)
        findings->evidence.crash = string_printf(arena, "%s %s", words, findings->evidence.crash);
    findings->warnings[WARNING_SANDBOX] = string_printf(
        arena, "%s Like a judge, it gives a program only a folder of its own.", words);
}

static void explain_failure(Stress *stress) {
    Findings *findings = &stress->findings;
    Evidence *evidence = &findings->evidence;
    FailedCalls calls = find_failed_calls(stress);
    evidence->failure = &findings->failure->seen;
    evidence->other_result = stress->other_result ? &stress->other_result->seen : NULL;
    evidence->passes_with_count_line = passes_with_count_line(stress);
    evidence->passes_case_alone = passes_case_alone(stress);
    evidence->crash = crash_in_words(stress);
    evidence->missing_file = calls.missing_file;
    if (calls.refused)
        tell_of_refusal(findings, stress->context->arena, calls.refused);
    findings->cause = diagnose(stress->context, evidence);
    if (calls.refused && findings->cause.basis == BASIS_GUESS)
        findings->cause = (Cause){0};
}

void stress_explain(Stress *stress) {
    Findings *findings = &stress->findings;
    findings->sanitizer = NULL;
    memset((void *)findings->warnings, 0, sizeof findings->warnings);
    const char *judge_failure = run_sanitizers(stress) ? NULL : failure_under_judge_flags(stress);
    findings->warnings[WARNING_JUDGE_BUILD] =
        judge_failure ? judge_failure : stress->program->judge_warning;
    run_debug_mode(stress);
    if (findings->failure)
        explain_failure(stress);
}
