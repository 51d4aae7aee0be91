#include "commands/languages/native.h"

// The headers of C++ have no ".h", but for this one.
static bool lacks_cpp_header(Span errors) {
    Span header = span_before(span_after(errors, "fatal error: "), ": No such file");
    return span_find(errors, ": No such file") &&
           (!span_holds(header, '.') || span_is(header, "bits/stdc++.h"));
}

static bool build(Program *program) {
    if (native_build(program))
        return true;

    if (program->compile_errors && lacks_cpp_header(span_of(program->compile_errors)))
        program->compile_errors = string_printf(
            program->arena, "%sThis looks like C++. End the file's name in .cpp, in place of .c.\n",
            program->compile_errors);
    return false;
}

static const Native C = {
    .name = "c",
    .judge_standard = "-ansi",
    // The first takes what compilers took by default until 2024. It comes before the strict ones,
    // which hide functions such as strdup. The last takes what only a compiler of about 2005 took.
    .standards = {"-std=gnu11 -fpermissive", "-ansi", "-std=gnu2x", "-std=c99 -fpermissive"},
    .judge_strictness = "-w",
};

const Language C_LANGUAGE = {
    .name = "C",
    .endings = {".c"},
    .tool = "cc",
    .tool_variable = "CC",
    .version_flag = "--version",
    .package = "gcc",
    .control = "#include <stdio.h>\n"
               "int main(void) { getchar(); puts(\"[[1,3],[2,0]]\"); return 0; }\n",
    .can_start = defines_main,
    .build = build,
    .build_extra = native_build_extra,
    .native = &C,
};
