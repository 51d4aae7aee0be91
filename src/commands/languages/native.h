// Builds C and C++. Many accepted solutions are old, and a new compiler's default standard refuses
// them, so other standards are tried in turn.
#pragma once

#include "commands/languages/language.h"

typedef struct Native {
    const char *name;           // for -x
    const char *judge_standard; // UVa's
    const char *standards[5];   // to try in turn if the compiler's default fails; ended by NULL
    // Makes errors of what a new compiler takes under UVa's standard, and GCC 5.3 does not.
    const char *judge_strictness;
    // A build takes so long that the one with sanitizers also stands for the one with UVa's flags.
    bool is_slow_to_build;
    bool has_debug_mode;
} Native;

MUST_CHECK bool native_build(Program *program);

void native_build_extra(Program *program, ExtraBuild which);
