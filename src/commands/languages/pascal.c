#include "commands/languages/language.h"

static bool can_start(Span text) {
    while (text.size > 0) {
        Span line = take_line(&text);
        if (span_is_any_case(take_token(&line), "unit") && span_ends_with(take_token(&line), ";"))
            return false;
    }
    return true;
}

// fpc passes file names through a shell script, so it gets a copy with a plain name.
static bool build(Program *program) {
    Run run;
    return workspace_write_copy(program, "solution.pas", program->text) &&
           workspace_compile(
               program,
               STRINGS(program->tool.path, "-l-", "-v0eb", "-O2", "-gl", "-dONLINE_JUDGE",
                       string_printf(program->arena, "-Fu%s", workspace_path(program, "beside")),
                       string_printf(program->arena, "-Fi%s", workspace_path(program, "beside")),
                       "-FE.", program->path),
               &run) &&
           workspace_launch_built(program, workspace_path(program, "build/solution"), NULL,
                                  &program->launch);
}

// A frame reads "$0000000000401107  main,  line 4 of my.pas".
static CrashReport read_crash(Span errors, const char *path) {
    const char *name = basename(path);
    Span report = span_from_last(errors, "An unhandled exception occurred at $");
    Span what = span_before(skip_lines(report, 1), "\n");
    if (report.size == 0) {
        report = span_from_last(errors, "Runtime error ");
        what = span_before(report, " at $");
    }

    if (what.size >= report.size)
        return (CrashReport){0};

    Span frame = span_after(span_from_last(span_before(report, name), "line "), "line ");
    int64_t line = 0;
    bool has_line = span_find(report, name) && take_number(&frame, &line);
    return (CrashReport){report.data, what, has_line ? line : 0};
}

const Language PASCAL_LANGUAGE = {
    .name = "Pascal",
    .endings = {".pas"},
    .tool = "fpc",
    .version_flag = "-iV",
    .package = "fp-compiler",
    .control = "begin readln; writeln('[[1,3],[2,0]]') end.\n",
    .can_start = can_start,
    .build = build,
    .read_crash = read_crash,
};
