// What stress and grade share: they are the commands that run programs.
#pragma once

#include "commands/class/submission.h"
#include "commands/cli/command.h"

#define NO_SANDBOX_FLAG \
    { "no-sandbox", .meaning = "let programs use all your files and variables" }
#define PACKAGES_FLAG \
    { "packages", .meaning = "only print the Debian packages that are missing" }

// A runner that is not open yet. `no_sandbox` is the flag's value.
Runner runner_for(const Invocation *invocation, const char *no_sandbox);

// A submission that is not open yet.
Submission submission_for(const Invocation *invocation, Runner *runner);

// Opens the runner, and makes its parent folder, which the caller removes.
MUST_CHECK bool runner_open_with_folder(Runner *runner, Arena *arena);

// Each once, on a line of its own. Returns the exit status.
int print_packages(Buffer *packages);

static inline int status_when_stopped(const Runner *runner) {
    return runner->interruption ? STATUS_OF_SIGNALS + runner->interruption : STATUS_REFUSED;
}
