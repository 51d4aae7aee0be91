// From what the user named to something that can be started.
#pragma once

#include "base/buffer.h"
#include "cli/stress/runner.h"

// The caller sets the first two, and leaves the rest zero.
typedef struct {
    Runner *runner;
    Arena *arena;
    const char *source;    // NULL for a command
    const char *workspace; // NULL if nothing was built; the caller removes it
    const struct Language *language;
    Launch launch;
} Program;

// Builds a source file, or takes an executable one as it is. It says why it fails.
bool program_prepare(Program *program, const char *path);

// Builds a C or C++ source once more, with sanitizers. It says nothing if that cannot be done.
bool program_build_checked(Program *program, Launch *launch);

// Runs a compiler or a syntax check, and shows what it said if it fails.
bool program_compile(Program *program, const char *const *arguments, const char *folder);

// A path within the workspace, in the arena.
const char *program_file(Program *program, const char *name);

// Keeps a copy of the arguments, which are ended by NULL. The program runs in the workspace.
bool program_starts_as(Program *program, const char *const *arguments);
