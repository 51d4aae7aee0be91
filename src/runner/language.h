// What a language is, and what the code for each language shares.
#pragma once

#include "runner/program.h"

// For C and for C++.
typedef struct {
    const char *variable; // as in make, it may hold flags after the compiler's name
    const char *compiler;
    const char *language; // for -x
    // UVa's comes first. The others are tried in turn if that fails too. NULL ends them.
    const char *standards[4];
} Native;

typedef struct Language {
    const char *extension;
    bool (*prepare)(Program *program);
    const char *tool;   // that must be installed; a native language finds its own
    const char *driver; // in DRIVER_FILES; NULL if there is none for the language
    const Native *native;
} Language;

extern const Native C_LANGUAGE;
extern const Native CPP_LANGUAGE;

// The compiler's name and flags, with spaces between them.
const char *native_compiler(const Native *native);

bool native_prepare(Program *program);
bool java_prepare(Program *program);

// A path within the workspace.
const char *program_file(const Program *program, const char *name);

// Writes one of DRIVER_FILES into the workspace.
bool program_write_driver(const Program *program, const char *name);

// Writes the source into the workspace, where the tools then know it by that name.
bool program_write_copy(Program *program, const char *name, Span text);

// A list of arguments that is being put together. It starts as (Buffer){.arena = arena}.
void arguments_add(Buffer *list, const char *const *arguments);

// NULL if memory runs out.
const char *const *arguments_finish(Buffer *list);

// Runs a compiler or another tool, whose messages are then the run's output. False if it could not.
bool program_run_tool(Program *program, const char *const *arguments, const char *folder, Run *run);

// Keeps a failed tool's first messages as the compile errors. Returns false.
bool program_refuse(Program *program, const Run *run);

// Gives the launch a copy of the arguments, and the workspace as its folder.
bool program_launch(const Program *program, const char *const *arguments, Launch *launch);

// Starts a file that was built, if the workspace allows that.
bool program_starts_built(Program *program, const char *path);

// The variables that make a tool speak English, and take any letters in a name.
extern const char *const PLAIN_LOCALE[];
