#include "commands/judge/judged_run.h"

#include "base/clock.h"

#include <signal.h>

enum { MIN_OUTPUT_MEBIBYTES = 16, MEMORY_MEBIBYTES = 1024 };

static Verdict verdict_of(const Run *run, Verdict of_output) {
    if (is_hang(run))
        return VERDICT_TIME_LIMIT;
    if (run->ending == STOPPED_FOR_OUTPUT || run->ending == STOPPED_FOR_FILES)
        return VERDICT_OUTPUT_LIMIT;
    return run_succeeded(run) ? of_output : VERDICT_RUNTIME_ERROR;
}

// No right answer is twice as long as its input.
Limits limits_for(Span input, int64_t time) {
    size_t output = MIN_OUTPUT_MEBIBYTES + 2 * (input.size / MEBIBYTE);
    return (Limits){
        .time = time, .output = output * MEBIBYTE, .memory = (size_t)MEMORY_MEBIBYTES * MEBIBYTE};
}

bool judged_run_make(JudgedRun *judged, RunSetup setup, Span earlier, Span input) {
    Arena *arena = &judged->arena;
    Observation *seen = &judged->seen;
    arena_reset(arena);
    *seen = (Observation){.input = span_copy(arena, input), .earlier = span_copy(arena, earlier)};
    judged->all_input =
        earlier.size > 0
            ? span_of(string_printf(arena, "%s%s", seen->earlier.data, seen->input.data))
            : seen->input;
    if (setup.known)
        judged->run = *setup.known;
    else if (!runner_run(setup.runner, arena, setup.launch, limits_for(input, setup.time_limit),
                         judged->all_input, &judged->run))
        return false;
    Context context = *setup.context;
    context.arena = arena;
    if (!cases_read(setup.problem, &context, seen->input, NULL, &seen->cases) ||
        !check_output(&context, seen->cases, judged->run.output, &seen->check))
        return fail_with(setup.runner->error, "There is not enough memory to judge the output.");
    seen->verdict = verdict_of(&judged->run, seen->check.comparison.verdict);
    seen->input_use = judged->run.input_use;
    return true;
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
