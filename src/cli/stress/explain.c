// The experiments that explain a failure, and those that warn about a program that passes.
#include "base/clock.h"
#include "cli/stress/stress.h"
#include "cli/terminal.h"
#include "runner/crash.h"

// The sanitizers cost time of their own, and so does naming the frames.
#define MIN_CHECKED_TIME (2 * SECOND)

static bool passes_with_count_line(Stress *stress) {
    const Observation *first = &stress->findings.evidence.tests[0];
    if (!has_failed(first) || has_right_values(first->verdict) ||
        uses_leetcode(stress->tutor, stress->context))
        return false;
    Arena *arena = stress->context->arena;
    const char *input =
        string_printf(arena, "%zu\n%s", cases_items(first->cases).count, first->input.data);
    Run run;
    Check check;
    return runner_run(stress->program->runner, arena, stress->program->launch,
                      stress->test_runs[0].run.limits, span_of(input), &run) &&
           run_succeeded(&run) && check_output(stress->context, first->cases, run.output, &check) &&
           has_right_values(check.comparison.verdict);
}

// The small inputs that the program passed. Returns how many.
static size_t list_passed(const Stress *stress, const JudgedRun **passed) {
    const Evidence *evidence = &stress->findings.evidence;
    size_t count = 0;
    if (stress->given)
        passed[count++] = stress->given;
    for (size_t i = 0; i < evidence->test_count; i++)
        if (has_right_values(evidence->tests[i].verdict) && !evidence->tests[i].test->is_large)
            passed[count++] = &stress->test_runs[i];
    return count;
}

static const char *input_in_words(Arena *arena, const JudgedRun *judged) {
    const NamedTest *test = judged->seen.test;
    return test ? string_printf(arena, "the test %s", test->name) : "the given input";
}

// Returns whether the checked build ended by itself.
static bool run_checked(Stress *stress, const JudgedRun *judged, const char **finding) {
    Program *program = stress->program;
    Limits limits = judged->run.limits;
    limits.memory *= 2;
    limits.time = limits.time < MIN_CHECKED_TIME ? MIN_CHECKED_TIME : limits.time;
    Run run;
    progress_show("Running with sanitizers");
    if (!runner_run(program->runner, program->arena, program->checked, limits, judged->seen.input,
                    &run))
        return false;
    *finding = sanitizer_finding_in(program, &run).sentence;
    return !run_was_stopped(&run);
}

static void run_sanitizers(Stress *stress) {
    Findings *findings = &stress->findings;
    Arena *arena = stress->context->arena;
    if (!native_build_checked(stress->program))
        return;
    if (findings->failure)
        run_checked(stress, findings->failure, &findings->sanitizer);
    if (findings->sanitizer) {
        if (stress_verdict(stress) != VERDICT_RUNTIME_ERROR)
            findings->warnings.undefined_behavior =
                string_printf(arena, "The sanitizers found an error on the failing input. %s",
                              findings->sanitizer);
        return;
    }
    const JudgedRun *passed[MAX_TESTS + 1];
    const char *finding = NULL;
    for (size_t i = 0, count = list_passed(stress, passed);
         i < count && !finding && run_checked(stress, passed[i], &finding); i++)
        if (finding)
            findings->warnings.undefined_behavior = string_printf(
                arena,
                "The program passes %s, but the sanitizers found an error there, so it may "
                "fail at the judge. %s",
                input_in_words(arena, passed[i]), finding);
}

static const char *failure_under_judge_flags(Stress *stress) {
    Arena *arena = stress->context->arena;
    Launch as_judge = {0};
    const char *flag;
    if (stress->findings.failure || !native_build_as_judge(stress->program, &as_judge, &flag))
        return NULL;
    const JudgedRun *passed[MAX_TESTS + 1];
    for (size_t i = 0, count = list_passed(stress, passed); i < count; i++) {
        const JudgedRun *judged =
            stress_run(stress, as_judge, passed[i]->seen.input, stress->plan.time_limit);
        if (judged && has_failed(&judged->seen))
            return string_printf(
                arena, "UVa compiles with %s, and built that way the program fails %s. %s%s", flag,
                input_in_words(arena, passed[i]), judged_run_in_words(arena, judged),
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

void stress_explain(Stress *stress) {
    Findings *findings = &stress->findings;
    Evidence *evidence = &findings->evidence;
    findings->sanitizer = NULL;
    findings->warnings = (Warnings){0};
    run_sanitizers(stress);
    const char *judge_failure = failure_under_judge_flags(stress);
    findings->warnings.judge_build = judge_failure ? judge_failure : stress->program->judge_warning;
    if (findings->failure) {
        evidence->failure = &findings->failure->seen;
        evidence->other_result = stress->other_result ? &stress->other_result->seen : NULL;
        evidence->passes_with_count_line = passes_with_count_line(stress);
        evidence->crash = crash_in_words(stress);
        findings->cause = diagnose(stress->context, evidence);
    }
    progress_clear();
}
