// From what the user named to something that can be started. A source is built and run in a
// temporary folder, the workspace, so that the user's own folder stays as it is.
#pragma once

#include "runner/runner.h"

// The caller sets the first three, and leaves the rest zero. Its strings live in the arena.
typedef struct {
    Runner *runner;
    Arena *arena;
    bool is_function; // a source is a LeetCode solution, which a driver of ours calls

    const char *source; // the user's path; NULL for a command
    Span text;          // of the source, in UTF-8 unless it was saved in a code page
    const struct Language *language;
    const char *workspace;
    const char *file_name; // of the source or its copy, as the tools' messages give it
    Launch launch;
    Launch checked; // of the build with sanitizers, once that is made

    const char *compile_errors; // NULL unless the compiler refused the source
    const char *standard;       // the flag that it was built with, if the default failed
    const char *judge_warning;  // why UVa would not take it, if the build shows that
} Program;

#define SOURCE_ENDINGS ".c, .cc, .cpp, .cxx, .java, .js, .pas or .py"

// Whether the name ends as a source of a known language does.
bool is_source_name(const char *path);

// Builds a source file, or takes an executable one as it is. If it fails, it has set
// `compile_errors` or said why.
bool program_prepare(Program *program, const char *path);

// Keeps a copy of the arguments, which are ended by NULL.
bool program_starts_as(Program *program, const char *const *arguments);

// Removes the workspace.
void program_close(const Program *program);

// For C and C++ only; each of the two is false for another language, or if the build fails.
// With ASan, UBSan and libstdc++'s assertions. It sets `checked`, and builds only once:
bool native_build_checked(Program *program);
// With UVa's flag, unless that was tried already. It sets `judge_warning` if the source is refused.
bool native_build_as_judge(Program *program, Launch *launch, const char **flag);
