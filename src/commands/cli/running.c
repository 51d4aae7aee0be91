#include "commands/cli/running.h"

#include "commands/cli/terminal.h"

#include <stdio.h>

Runner runner_for(const char *no_sandbox) {
    return (Runner){.sandbox_mode = no_sandbox ? SANDBOX_TURNED_OFF : sandbox_probe(),
                    .show_progress = progress_show};
}

Submission submission_for(const Invocation *invocation, Runner *runner) {
    return (Submission){.runner = runner,
                        .arena = invocation->context.arena,
                        .function = function_to_call(invocation->tutor, &invocation->context)};
}

bool has_machine_worked(const Invocation *invocation, StepEnd end) {
    return end.outcome != STEP_MACHINE_FAILED || fail_with(invocation->error, "%s", end.reason);
}

bool open_runner(const Invocation *invocation, Runner *runner, bool needs_folder) {
    Arena *arena = invocation->context.arena;
    if (runner_open(runner) && needs_folder)
        runner->parent_folder = runner_make_folder(runner, arena);

    return has_machine_worked(invocation, runner_end_step(runner, arena));
}

int print_packages(Buffer *packages) {
    Strings all = strings_of(packages);
    for (Strings package = all; *package; package++) {
        Strings first = all;
        while (strcmp(*first, *package) != 0)
            first++;
        if (first == package)
            puts(*package);
    }
    return STATUS_DONE;
}
