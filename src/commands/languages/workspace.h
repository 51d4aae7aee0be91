// What the code of a language builds with. A workspace holds:
//
//     source/   the copy of a submission
//     beside    a link to the main source's folder, for a tool that cannot take any path
//     build/    where the tools may write
//     run-PID/  where the program may write
//
// and the drivers and copies that we write.
#pragma once

#include "commands/languages/program.h"

// Copies the sources, and opens both sandboxes.
MUST_CHECK bool workspace_open(Program *program);

// For a forked process that runs the program too: it gets a folder and a sandbox of its own.
MUST_CHECK bool workspace_open_run_folder(Program *program);

// A path within the workspace.
const char *workspace_path(const Program *program, const char *name);

// The text with the user's own paths in place of the workspace's.
Span workspace_in_user_terms(const Program *program, Span text);

MUST_CHECK bool workspace_write(Program *program, const char *name, Span text);

// Writes one of DRIVER_FILES.
MUST_CHECK bool workspace_write_driver(Program *program, const char *name);

// Writes a text that the tools get from now on in place of the main source.
MUST_CHECK bool workspace_write_copy(Program *program, const char *name, Span text);

// Runs a tool in a sandbox, and its messages are then the run's output. False if it could not.
MUST_CHECK bool workspace_run_tool(Program *program, const Sandbox *sandbox, Strings arguments,
                                   Run *run);

static inline bool is_link_error(const Run *tool) {
    return span_find(tool->output, "undefined reference") != NULL;
}

// Runs a tool, and keeps its messages as the compile errors if it fails.
MUST_CHECK bool workspace_compile(Program *program, Strings arguments, Run *run);

// Keeps a failed tool's first messages as the compile errors. Returns false.
bool workspace_refuse(Program *program, const Run *run);

// The first of a tool's messages that names a line of the source, in the user's terms; or NULL.
const char *workspace_first_error(const Program *program, Span messages);

// How to run a program in the sandbox. It keeps copies of both lists; `variables` may be NULL.
Launch workspace_launch(const Program *program, Strings arguments, Strings variables);

// The same for a file that was built. False if programs cannot run in the workspace.
MUST_CHECK bool workspace_launch_built(Program *program, const char *path, Strings variables,
                                       Launch *launch);
