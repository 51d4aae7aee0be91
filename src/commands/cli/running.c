#include "commands/cli/running.h"

#include "commands/cli/terminal.h"

#include <stdio.h>

Runner runner_for(const Invocation *invocation, const char *no_sandbox) {
    return (Runner){.error = invocation->error,
                    .sandbox_mode = no_sandbox ? SANDBOX_TURNED_OFF : sandbox_probe(),
                    .show_progress = progress_show};
}

Submission submission_for(const Invocation *invocation, Runner *runner) {
    return (Submission){.runner = runner,
                        .arena = invocation->context.arena,
                        .function = function_to_call(invocation->tutor, &invocation->context)};
}

bool runner_open_with_folder(Runner *runner, Arena *arena) {
    return runner_open(runner) && (runner->parent_folder = runner_make_folder(runner, arena));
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
