#include "commands/judge/control.h"

#include "base/disk.h"
#include "commands/judge/runs.h"
#include "commands/languages/language.h"

#include <stdio.h>

static const char INPUT[] = "[[1,2,3]]\n";
static const char ANSWER[] = "[[1,3],[2,0]]\n";

static bool blame_machine(const Program *program, const char *said) {
    enum { MAX_LINES = 3 };
    Buffer words = {.arena = program->arena};
    Span rest = span_of(said);
    for (int i = 0; i < MAX_LINES && !is_blank(rest); i++) {
        Span line = trim_blanks(span_before(take_filled_line(&rest), "\n"));
        buffer_printf(&words, " %s", valid_string(program->arena, line));
    }

    return runner_fail(
        program->runner,
        "%s cannot be tested here. A tiny right program in %s fails too, so the fault "
        "is in the tool or the machine:%s",
        program->source, program->language->name, buffer_span(&words).data);
}

static bool passes(const Program *program, Program *control, int64_t time_limit, Span *trace) {
    Arena *arena = program->arena;
    Launch launch = control->launch;
    Limits limits = limits_for(span_of(INPUT), time_limit);
    Run run;
    if (!runner_run(control->runner, arena, launch, limits, span_of(INPUT), &run))
        return false;

    if (!run_succeeded(&run))
        return blame_machine(
            program, string_printf(arena, "%s\n%s", ending_in_words(arena, &run), run.errors.data));
    if (!span_is(run.output, ANSWER))
        return blame_machine(program,
                             string_printf(arena, "It printed %s.", quote(run.output).text));

    launch.is_traced = true;
    bool has_run = runner_run(control->runner, arena, launch, limits, span_of(INPUT), &run);
    *trace = run.output;
    return has_run;
}

static bool try_in(const char *folder, const Program *program, int64_t time_limit, Span *trace) {
    const Language *language = program->language;
    const char *name = string_printf(program->arena, "control%s", *language->endings);
    const char *text = program->is_leetcode ? language->leetcode_control : language->control;
    if (!path_write(path_join(program->arena, folder, name), span_of(text)))
        return runner_fail_to_write(program->runner);

    Sources sources = {.folder = folder,
                       .shown = "",
                       .main = name,
                       .files = program->sources.files ? STRINGS(name) : NULL};
    Program control = {
        .runner = program->runner, .arena = program->arena, .is_leetcode = program->is_leetcode};
    bool has_passed =
        program_build(&control, sources) && passes(program, &control, time_limit, trace);
    program_close(&control);

    return control.compile_errors ? blame_machine(program, control.compile_errors) : has_passed;
}

// The trace of a control that has passed is kept in a file, where all the workers find it.
bool control_run(const Program *program, int64_t time_limit, Span *trace) {
    Arena *arena = program->arena;
    const char *kept = path_join(arena, program->runner->parent_folder, program->language->name);
    Buffer known = {.arena = arena};
    if (path_read(kept, &known)) {
        *trace = buffer_span(&known);
        return true;
    }

    const char *folder = runner_make_folder(program->runner, arena);
    bool has_passed = folder && try_in(folder, program, time_limit, trace);
    if (has_passed && path_write(path_join(arena, folder, "trace"), *trace))
        rename(path_join(arena, folder, "trace"), kept);

    folder_remove(folder);
    return has_passed;
}
