// What stress and grade share: they are the commands that run programs.
#pragma once

#include "commands/class/submission.h"
#include "commands/cli/command.h"

#define NO_SANDBOX_FLAG \
    { "no-sandbox", .meaning = "let programs use all your files and variables" }
#define PACKAGES_FLAG \
    { "packages", .meaning = "only print the Debian packages that are missing" }

// A runner that is not open yet. `no_sandbox` is the flag's value.
Runner runner_for(const char *no_sandbox);

// A submission that is not open yet.
Submission submission_for(const Invocation *invocation, Runner *runner);

// Opens the runner, or sets the invocation's error. The caller removes the runner's parent folder.
MUST_CHECK bool open_runner(const Invocation *invocation, Runner *runner, bool needs_folder);

// False if the machine failed in a step. Its reason is then the invocation's error.
MUST_CHECK bool has_machine_worked(const Invocation *invocation, StepEnd end);

// Each once, on a line of its own. Returns the exit status.
int print_packages(Buffer *packages);

static inline int status_when_stopped(const Runner *runner) {
    return runner->interruption ? STATUS_OF_SIGNALS + runner->interruption : STATUS_REFUSED;
}
