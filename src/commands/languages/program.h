// From sources to something that can be started. All that is built or run is in a temporary folder,
// the workspace, and in a sandbox, so that the user's own files stay as they are.
#pragma once

#include "commands/sandbox/run.h"

// The files of one program. Their paths start in `folder`.
typedef struct {
    const char *folder; // a full path
    const char *shown;  // that folder as the user knows it; empty, or with a slash at its end
    const char *main;
    const char *name;  // of that, from the top of the submission; empty if it is the only file
    bool seems_helper; // by its text, which counts only if it does not compile
    Strings helpers;   // other sources that it may need, the nearest first; or NULL
    // All that is copied into the workspace, and so all that the program can read. NULL for a file
    // of the user's own, which stays in its place and may read what the user can.
    Strings files;
} Sources;

// A compiler or an interpreter.
typedef struct {
    const char *path;
    const char *flags;   // that followed its name in a variable such as $CC
    Buffer readable;     // the paths that it needs, as Strings
    const char *modules; // where an interpreter looks for them, as in PATH
} Tool;

// Builds that may find what the plain one hides.
typedef enum {
    BUILD_CHECKED,  // with ASan, UBSan and the C++ library's assertions
    BUILD_AS_JUDGE, // with UVa's flags
    BUILD_DEBUG,    // with the C++ library's debug mode, which is slow to build and to run
    EXTRA_BUILD_COUNT
} ExtraBuild;

// Its strings live in the arena.
typedef struct {
    Runner *runner;
    Arena *arena;
    bool is_leetcode;          // a source is a LeetCode solution, which a driver of ours calls
    const char *shared_folder; // for headers that are compiled once for many programs; or NULL

    // The caller sets the members above, and leaves those below at zero.
    Sources sources;
    const char *source; // the main one, as the user knows it; NULL for a command
    Span text;          // of it, in UTF-8 unless it was saved in a code page
    const struct Language *language;
    Tool tool;
    const char *workspace;
    const char *root; // where the tools find the sources: their folder, or its copy
    const char *path; // where they find the main one, or a copy of it
    Sandbox building;
    Sandbox running;

    Launch launch;
    Launch extras[EXTRA_BUILD_COUNT]; // each has no arguments if there is no such build
    bool has_tried[EXTRA_BUILD_COUNT];
    bool is_error_confirmed;  // a build has failed with nothing else running, or needs not
    bool is_checked_as_judge; // BUILD_CHECKED has UVa's flags too

    const char *compile_errors; // NULL unless the compiler refused the source
    bool lacks_main;            // so say the compiler and the linker
    const char *standard;       // the flag that it was built with, if the default failed
    const char *judge_flag;     // that UVa compiles with
    const char *judge_warning;  // why UVa would not take it, if a build shows that
} Program;

// False if there is nothing to launch: the program has `compile_errors`, or the step must end.
MUST_CHECK bool program_build(Program *program, Sources sources);

// Takes a command of the user's own, which gets no sandbox.
void program_take_command(Program *program, Strings arguments);

// It builds only once, and may set `judge_warning`. NULL if there is no such build.
const Launch *program_extra(Program *program, ExtraBuild which);

// Removes the workspace.
void program_close(Program *program);
