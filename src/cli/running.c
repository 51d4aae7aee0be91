#include "cli/running.h"

#include "cli/terminal.h"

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

int print_packages(Buffer *packages) {
    for (Strings package = strings_of(packages); *package; package++)
        puts(*package);
    return STATUS_DONE;
}
