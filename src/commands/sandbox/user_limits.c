#include "commands/sandbox/user_limits.h"

#include "commands/sandbox/processes.h"
#include "commands/sandbox/trace.h"

#include <signal.h>

static bool blame_memory(Runner *runner) {
    return runner_fail(runner, "The program ran out of memory under ulimit -v. Remove that limit.");
}

static bool blame_stack(Runner *runner) {
    bool is_from_memory = stack_size() == address_limit() / STACKS_IN_MEMORY;

    return runner_fail(runner,
                       "The program ran out of stack. Under ulimit %s it gets %zu KiB, and not the "
                       "usual %d MiB. Remove that limit.",
                       is_from_memory ? "-v" : "-s", (size_t)stack_size() / 1024,
                       FULL_STACK_SIZE / MEBIBYTE);
}

bool user_limits_are_blameless(Runner *runner, Arena *arena, Launch launch, Span input,
                               const Run *failed) {
    bool limits_memory = address_limit() != RLIM_INFINITY;
    bool limits_stack = stack_size() < FULL_STACK_SIZE;
    if (limits_memory &&
        (span_mentions(failed->errors, "memory") || span_find(failed->errors, "bad_alloc")))
        return blame_memory(runner);

    // A program that uses memory which it did not get says nothing, so we watch it do that again.
    bool has_bad_access = failed->ending == ENDED_BY_SIGNAL && failed->code == SIGSEGV;
    if (!has_bad_access || !(limits_memory || limits_stack))
        return true;

    Run traced;
    launch.is_traced = true;
    if (!runner_run(runner, arena, launch, failed->limits, input, &traced))
        return false;

    if (limits_memory && trace_shows_lack_of_memory(traced.output))
        return blame_memory(runner);
    if (limits_stack && !trace_shows_stray_access(traced.output))
        return blame_stack(runner);
    return true;
}
