#include "commands/judge/runs.h"

#include "base/clock.h"
#include "commands/languages/crash.h"
#include "commands/sandbox/user_limits.h"

#include <signal.h>
#include <stdlib.h>

// A failing input is run again until the runs have taken this much CPU time.
#define REPEAT_TIME (500 * MILLISECOND)

enum { MAX_REPEATS = 10, MIN_OUTPUT_MEBIBYTES = 16, MEMORY_MEBIBYTES = 1024 };

// No right answer is twice as long as its input.
Limits limits_for(Span input, int64_t time) {
    size_t output = MIN_OUTPUT_MEBIBYTES + 2 * (input.size / MEBIBYTE);

    return (Limits){
        .time = time, .output = output * MEBIBYTE, .memory = (size_t)MEMORY_MEBIBYTES * MEBIBYTE};
}

static JudgedRun *fail_for_memory(const Judge *judge) {
    runner_fail(judge->program->runner, "There is not enough memory to judge the output.");
    return NULL;
}

// It gets its own copies of the inputs.
static JudgedRun *add_run(Judge *judge, Span earlier, Span input) {
    JudgedRun *judged = calloc(1, sizeof *judged);
    if (!judged)
        return fail_for_memory(judge);

    judged->next = judge->runs;
    judge->runs = judged;

    Arena *arena = &judged->arena;
    Observation *seen = &judged->seen;
    arena_init(arena, judge->context->arena->budget);
    seen->earlier = span_copy(arena, earlier);
    seen->input = judged->all_input = span_copy(arena, input);
    if (earlier.size > 0)
        judged->all_input =
            span_of(string_printf(arena, "%s%s", seen->earlier.data, seen->input.data));
    return judged;
}

void judge_discard(Judge *judge, const JudgedRun *judged) {
    JudgedRun **link = &judge->runs;
    while (*link && *link != judged)
        link = &(*link)->next;

    JudgedRun *found = *link;
    if (!found)
        return;

    *link = found->next;
    arena_reset(&found->arena);
    free(found);
}

void judge_close(Judge *judge) {
    while (judge->runs)
        judge_discard(judge, judge->runs);
}

static Verdict verdict_of(const Run *run, Verdict of_output) {
    if (is_hang(run))
        return VERDICT_TIME_LIMIT;
    if (run->ending == STOPPED_FOR_OUTPUT || run->ending == STOPPED_FOR_FILES)
        return VERDICT_OUTPUT_LIMIT;
    return run_succeeded(run) ? of_output : VERDICT_RUNTIME_ERROR;
}

static JudgedRun *with_verdict(const Judge *judge, JudgedRun *judged) {
    Observation *seen = &judged->seen;
    Context context = *judge->context;
    context.arena = &judged->arena;

    if (!cases_read(judge->tutor->problem, &context, seen->input, NULL, &seen->cases) ||
        !check_output(&context, seen->cases, judged->run.output, &seen->check))
        return fail_for_memory(judge);

    seen->verdict = verdict_of(&judged->run, seen->check.comparison.verdict);
    seen->input_use = judged->run.input_use;
    return judged;
}

static JudgedRun *run_launch(Judge *judge, Launch launch, Span earlier, Span input,
                             int64_t time_limit) {
    JudgedRun *judged = add_run(judge, earlier, input);
    if (!judged)
        return NULL;

    judged->launch = launch;
    if (!runner_run(judge->program->runner, &judged->arena, launch, limits_for(input, time_limit),
                    judged->all_input, &judged->run))
        return NULL;

    return with_verdict(judge, judged);
}

JudgedRun *judge_run_build(Judge *judge, Launch launch, Span input, int64_t time_limit) {
    return run_launch(judge, launch, ALONE, input, time_limit);
}

JudgedRun *judge_take_run(Judge *judge, Span input, const Run *run) {
    JudgedRun *judged = add_run(judge, ALONE, input);
    if (!judged)
        return NULL;

    judged->run = *run;
    return with_verdict(judge, judged);
}

// LeetCode builds with the sanitizers, so their finding is a runtime error. That build needs more
// time and memory than LeetCode's, so where it fails with no finding, this gives NULL, and the
// plain build decides.
static JudgedRun *run_as_leetcode_does(Judge *judge, Span earlier, Span input, int64_t time_limit) {
    enum { SMALL_INPUT = 4096 };
    Program *program = judge->program;
    const Launch *checked = program_extra(program, BUILD_CHECKED);
    if (!checked)
        return NULL;

    if (input.size < SMALL_INPUT)
        time_limit = clock_earlier(time_limit, SECOND / 2);
    JudgedRun *judged = run_launch(judge, *checked, earlier, input, time_limit);
    if (!judged || run_succeeded(&judged->run))
        return judged;

    if (!run_was_stopped(&judged->run) && leetcode_finding_in(program, &judged->run).sentence)
        return judged;

    judge_discard(judge, judged);
    return NULL;
}

// A run that is stopped at a limit takes long, so only the first at each limit is repeated alone.
static JudgedRun *run_plain_build(Judge *judge, Span earlier, Span input, int64_t time_limit) {
    Program *program = judge->program;
    JudgedRun *judged = run_launch(judge, program->launch, earlier, input, time_limit);
    if (!judged || run_succeeded(&judged->run))
        return judged;

    if (!user_limits_are_blameless(program->runner, &judged->arena, program->launch,
                                   judged->all_input, &judged->run))
        return NULL;

    unsigned ending = 1U << judged->run.ending;
    if (!run_was_stopped(&judged->run) || (judge->confirmed_stops & ending))
        return judged;

    judge->confirmed_stops |= ending;
    bool is_confirmed = runner_confirm_failure(program->runner, program->arena, program->launch,
                                               judged->all_input, &judged->run);
    return is_confirmed ? judged : NULL;
}

JudgedRun *judge_run(Judge *judge, Span earlier, Span input, int64_t time_limit) {
    Program *program = judge->program;
    JudgedRun *judged = NULL;
    if (program->is_leetcode)
        judged = run_as_leetcode_does(judge, earlier, input, time_limit);
    if (!judged)
        judged = run_plain_build(judge, earlier, input, time_limit);
    if (!judged)
        return NULL;

    judge->run_count++;
    if (has_driver(program)) // it is the driver that reads
        judged->seen.input_use = INPUT_USE_UNKNOWN;

    Span failure = driver_failure_in(program, &judged->run);
    if (failure.size == 0)
        return judged;

    runner_fail(program->runner, "%s cannot be run as a LeetCode solution. %.*s", program->source,
                (int)failure.size, failure.data);
    return NULL;
}

Verdict judge_verdict_on(Judge *judge, Span input) {
    const JudgedRun *judged = judge_run(judge, ALONE, input, judge->plan.time_limit);
    Verdict verdict = judged ? judged->seen.verdict : VERDICT_NOT_RUN;

    judge_discard(judge, judged);
    return verdict;
}

// Where addresses change from run to run, so may the wrong value that undefined behaviour gives.
static bool shows_chance(const Judge *judge, const Observation *first, const Observation *again) {
    if (!results_differ(first, again))
        return false;
    return judge->program->runner->fixes_addresses || has_right_values(again->verdict);
}

// A run near the time limit may pass or fail, which says nothing of the program's logic.
const JudgedRun *judge_find_other_result(Judge *judge, const JudgedRun *failure) {
    if (run_was_stopped(&failure->run))
        return NULL;

    int64_t spent = 0;
    for (int i = 0; i < MAX_REPEATS && spent < REPEAT_TIME; i++) {
        const JudgedRun *again =
            judge_run(judge, failure->seen.earlier, failure->seen.input, judge->plan.time_limit);
        if (!again || run_was_stopped(&again->run))
            return NULL;
        if (shows_chance(judge, &failure->seen, &again->seen))
            return again;

        spent += again->run.time;
        judge_discard(judge, again);
    }
    return NULL;
}

StepEnd judge_end_step(const Judge *judge) {
    return runner_end_step(judge->program->runner, judge->context->arena);
}

static const char *meaning_of(int signal) {
    switch (signal) {
    case SIGSEGV:
    case SIGBUS:
        return ", for using memory that is not its own";
    case SIGFPE:
        return ", for a division that has no result";
    case SIGXFSZ:
        return ", for a file that is larger than the sandbox allows";
    case SIGSYS:
        return ", because the sandbox runs only 64-bit programs";
    default:
        return "";
    }
}

const char *ending_in_words(Arena *arena, const Run *run) {
    double seconds = (double)run->limits.time / SECOND;
    const char *name = sigabbrev_np(run->code);
    switch (run->ending) {
    case ENDED_BY_EXIT:
        return string_printf(arena, "The program exited with status %d, and a judge wants 0.",
                             run->code);
    case ENDED_BY_SIGNAL:
        return string_printf(arena, "The program was killed by signal %d (SIG%s)%s.", run->code,
                             name ? name : "RT", meaning_of(run->code));
    case STOPPED_FOR_TIME:
        return string_printf(arena, "The program needed more than %g s of CPU time.", seconds);
    case STOPPED_FOR_WAITING:
        return string_printf(arena, "The program was still waiting, and doing no work, after %g s.",
                             seconds);
    case STOPPED_FOR_OUTPUT:
        return string_printf(arena, "The program printed more than %zu MiB.",
                             run->limits.output / MEBIBYTE);
    case STOPPED_FOR_FILES:
        return "The sandbox stopped the program, because it wrote too much to files. The limits "
               "are 64 MiB a file, 256 MiB in all, and 10,000 files.";
    default:
        return string_printf(arena, "The program took more than %zu MiB of memory.",
                             run->limits.memory / MEBIBYTE);
    }
}

const char *judged_run_in_words(Arena *arena, const JudgedRun *judged) {
    const Check *check = &judged->seen.check;
    if (run_succeeded(&judged->run))
        return string_of(arena, span_of(check->detail));
    return string_printf(arena, "%s%s", ending_in_words(arena, &judged->run),
                         check->comparison.verdict == VERDICT_ACCEPTED ? " Its output was right."
                                                                       : "");
}
