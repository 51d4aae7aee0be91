#include "cli/stress/attempt.h"

#include "base/clock.h"
#include "cli/terminal.h"
#include "tutor/output.h"

#include <signal.h>

enum { MEBIBYTE = 1024 * 1024, MIN_OUTPUT_MEBIBYTES = 16, MEMORY_MEBIBYTES = 1024 };

const char *result_name(Result result) {
    switch (result) {
    case RESULT_RUNTIME_ERROR:
        return "runtime_error";
    case RESULT_TIME_LIMIT:
        return "time_limit_exceeded";
    case RESULT_OUTPUT_LIMIT:
        return "output_limit_exceeded";
    default:
        return verdict_name((Verdict)result);
    }
}

static Result result_of(const Run *run, Verdict verdict) {
    if (run->ending == STOPPED_FOR_TIME || run->ending == STOPPED_FOR_WAITING)
        return RESULT_TIME_LIMIT;
    if (run->ending == STOPPED_FOR_OUTPUT)
        return RESULT_OUTPUT_LIMIT;
    return run_succeeded(run) ? (Result)verdict : RESULT_RUNTIME_ERROR;
}

// No right answer is twice as long as its input.
static Limits limits_for(Span input, int64_t time) {
    size_t output = MIN_OUTPUT_MEBIBYTES + 2 * (input.size / MEBIBYTE);
    return (Limits){time, output * MEBIBYTE, (size_t)MEMORY_MEBIBYTES * MEBIBYTE};
}

bool attempt_make(Attempt *attempt, const Problem *problem, Runner *runner, Launch launch,
                  Span input, int64_t time_limit) {
    Arena *arena = &attempt->arena;
    arena_reset(arena);
    Buffer copy = {.arena = arena};
    buffer_append(&copy, input);
    attempt->input = buffer_span(&copy);
    if (!runner_run(runner, arena, launch, limits_for(input, time_limit), input, &attempt->run)) {
        report_failed_start(launch, &attempt->run);
        return false;
    }
    Error error = {0};
    Context context = {.arena = arena, .error = &error};
    if (!cases_read(problem, &context, attempt->input, NULL, &attempt->cases) ||
        !check_output(&context, attempt->cases, attempt->run.output, &attempt->check)) {
        complain("There is not enough memory to judge the output.");
        return false;
    }
    attempt->result = result_of(&attempt->run, attempt->check.comparison.verdict);
    return true;
}

static const char *usual_cause(int signal) {
    switch (signal) {
    case SIGSEGV:
    case SIGBUS:
        return " This often means an index out of range, or a recursion without end.";
    case SIGFPE:
        return " This often means a division by zero.";
    case SIGABRT:
        return " This often means an exception that nothing caught, or a failed assertion.";
    default:
        return "";
    }
}

static void describe_ending(const Run *run, Buffer *out) {
    double seconds = (double)run->limits.time / SECOND;
    const char *name = sigabbrev_np(run->code);
    switch (run->ending) {
    case ENDED_BY_EXIT:
        buffer_printf(out, "The program exited with status %d, and a judge wants 0.", run->code);
        break;
    case ENDED_BY_SIGNAL:
        buffer_printf(out, "The program was killed by signal %d (SIG%s).%s", run->code,
                      name ? name : "RT", usual_cause(run->code));
        break;
    case STOPPED_FOR_TIME:
        buffer_printf(out, "The program needed more than %g s of CPU time.", seconds);
        break;
    case STOPPED_FOR_WAITING:
        buffer_printf(out, "The program was still waiting, and doing no work, after %g s.",
                      seconds);
        break;
    case STOPPED_FOR_OUTPUT:
        buffer_printf(out,
                      "The program printed more than %zu MiB. This often means a loop that "
                      "misses the end of the input.",
                      run->limits.output / MEBIBYTE);
        break;
    case STOPPED_FOR_MEMORY:
        buffer_printf(out, "The program took more than %zu MiB of memory.",
                      run->limits.memory / MEBIBYTE);
        break;
    }
}

void attempt_describe(const Attempt *attempt, Buffer *out) {
    if (run_succeeded(&attempt->run)) {
        buffer_append_text(out, attempt->check.detail);
    } else {
        describe_ending(&attempt->run, out);
        if (attempt->check.comparison.verdict == VERDICT_ACCEPTED)
            buffer_append_text(out, " Its output was right.");
    }
    // A failure with a message has a cause of its own.
    const Run *run = &attempt->run;
    if (run->ending == ENDED_BY_EXIT && output_is_blank(run->output) &&
        (run->code == 0 || run->errors.size == 0))
        buffer_append_text(out, " It printed nothing. If it opens files, as with freopen, make it "
                                "read stdin and write stdout.");
}
