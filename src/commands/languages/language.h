// A language is one record, in a file of its own, and one line in language.c.
#pragma once

#include "commands/languages/crash.h"
#include "commands/languages/tool.h"
#include "commands/languages/workspace.h"

// A function may be NULL, unless it is `build`.
typedef struct Language {
    const char *name;
    const char *endings[6];    // in any letter case, unless another language has that very spelling
    const char *tool;          // that must be installed
    const char *tool_variable; // that may name another; or NULL
    const char *version_flag;  // if it has no `locate`: see tool_check_version
    const char *package;       // Debian's, that has the tool
    const char *driver;        // in DRIVER_FILES, for a LeetCode solution; or NULL

    // Tiny right programs, which show whether the tools work. See judge/control.c.
    const char *control;
    const char *leetcode_control;

    // Whether a source is a program, as far as it shows by itself. With none, any that has code is.
    bool (*can_start)(Span text);

    // Finds the real tool, if the one in PATH only stands for it.
    bool (*locate)(Program *program);
    // Sets the program's `launch`, and its `judge_warning` if the build shows one.
    bool (*build)(Program *program);
    void (*build_extra)(Program *program, ExtraBuild which);
    // `path` is the source's, as the tools got it.
    CrashReport (*read_crash)(Span errors, const char *path);

    const struct Native *native; // for C and C++
} Language;

// Ended by NULL.
extern const Language *const LANGUAGES[];

// NULL if the name does not end as a source's does.
const Language *language_of(const char *path);

typedef struct {
    char text[256];
} Endings;

// Such as ".c, .cpp or .py".
Endings source_endings(void);

// For a language with the comments and strings of C: whether its code defines a function main.
bool defines_main(Span text);
