#include "cli/running.h"

#include "cli/terminal.h"

#include <stdio.h>

Runner runner_for(const char *no_sandbox) {
    return (Runner){no_sandbox ? SANDBOX_TURNED_OFF : sandbox_probe(),
                    .before_pause = progress_clear};
}

Submission submission_for(const Invocation *invocation, Runner *runner) {
    const Tutor *tutor = invocation->tutor;
    return (Submission){
        runner, invocation->context.arena,
        .function = uses_leetcode(tutor, &invocation->context) ? tutor->leetcode.function : NULL};
}

int print_packages(Buffer *packages) {
    for (Strings package = strings_of(packages); *package; package++)
        puts(*package);
    return STATUS_DONE;
}
