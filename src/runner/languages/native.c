// Builds C and C++. Many accepted solutions are old, and a new compiler's default standard refuses
// them, so other standards are tried in turn.
#include "runner/language.h"

#include <stdlib.h>

// The last of each takes what only a compiler of about 2005 took.
const Native C_LANGUAGE = {"CC", "cc", "c", {"-ansi", "-std=gnu2x", "-std=c99 -fpermissive"}};
const Native CPP_LANGUAGE = {"CXX", "c++", "c++", {"-std=c++11", "-std=gnu++2b", "-std=c++98"}};

// As driver.cpp includes it.
static const char FUNCTION_FILE[] = "uvad-solution.cpp";

const char *native_compiler(const Native *native) {
    const char *given = getenv(native->variable);
    return given && !output_is_blank(span_of(given)) ? given : native->compiler;
}

static void add_words(Buffer *list, const char *words) {
    Span rest = span_of(words ? words : "");
    for (Span word; (word = take_token(&rest)).size > 0;)
        arguments_add(list, (const char *[]){string_of(list->arena, word), NULL});
}

// `standard` may be NULL. Without warnings, the first message is the first error.
static bool run_compiler(Program *program, const char *standard, const char *flags,
                         const char *output, Run *run) {
    const Native *native = program->language->native;
    const char *source =
        program->is_function ? program_file(program, program->language->driver) : program->source;
    Buffer list = {.arena = program->arena};
    add_words(&list, native_compiler(native));
    add_words(&list, standard);
    add_words(&list, flags);
    arguments_add(&list, (const char *[]){"-w", "-DONLINE_JUDGE", "-o", output, "-x",
                                          native->language, source, "-lm", NULL});
    return program_run_tool(program, arguments_finish(&list), NULL, run);
}

static size_t count_errors(Span messages) {
    size_t count = 0;
    while (messages.size > 0)
        count += span_find(output_take_line(&messages), "error: ") != NULL;
    return count;
}

// It keeps the line that leads from the source to an error in a library's template.
static Span from_first_error(const Program *program, Span messages) {
    for (Span rest = messages; rest.size > 0;) {
        Span line = output_take_line(&rest);
        if (span_find(line, "error: ") ||
            (span_find(line, program->file_name) && span_find(line, "required from")))
            return span_between(line.data, span_end(messages));
    }
    return messages;
}

static bool states_standard(const char *compiler) {
    return strstr(compiler, "-std=") || strstr(compiler, " -ansi");
}

// Of builds that all fail, the one with the fewest errors shows best what is wrong.
static bool build_with_any_standard(Program *program, const char *output) {
    const Native *native = program->language->native;
    Run best;
    if (!run_compiler(program, NULL, "-O2", output, &best))
        return false;
    bool may_try_others = best.ending == ENDED_BY_EXIT && !states_standard(native_compiler(native));
    for (const char *const *standard = native->standards;
         may_try_others && *standard && !run_succeeded(&best); standard++) {
        Run run;
        if (!run_compiler(program, *standard, "-O2", output, &run))
            return false;
        if (run_succeeded(&run))
            program->standard = *standard;
        if (run_succeeded(&run) || (span_find(run.output, program->file_name) &&
                                    count_errors(run.output) < count_errors(best.output)))
            best = run;
    }
    best.output = from_first_error(program, best.output);
    return run_succeeded(&best) || program_refuse(program, &best);
}

bool native_prepare(Program *program) {
    const char *built = program_file(program, "program");
    if (program->is_function && !(program_write_driver(program, program->language->driver) &&
                                  program_write_copy(program, FUNCTION_FILE, program->text)))
        return false;
    if (!build_with_any_standard(program, built))
        return false;
    const char *of_judge = program->language->native->standards[0];
    if (program->standard && program->standard != of_judge && !program->is_function)
        program->judge_warning = string_printf(
            program->arena, "UVa compiles with %s, and the source does not compile that way.",
            of_judge);
    return program_starts_built(program, built);
}

bool native_build_checked(Program *program) {
    static const char FLAGS[] =
        "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
    static const char *const VARIABLES[] = {"ASAN_OPTIONS", "detect_leaks=0:handle_abort=1",
                                            "UBSAN_OPTIONS", "print_stacktrace=1", NULL};
    if (!program->language || !program->language->native)
        return false;
    if (program->checked.arguments)
        return true;
    const char *built = program_file(program, "checked");
    program->checked.variables = VARIABLES;
    Run run;
    return run_compiler(program, program->standard, FLAGS, built, &run) && run_succeeded(&run) &&
           program_launch(program, (const char *[]){built, NULL}, &program->checked);
}

bool native_build_as_judge(Program *program, Launch *launch, const char **flag) {
    if (!program->language || !program->language->native || program->standard ||
        program->is_function)
        return false;
    *flag = program->language->native->standards[0];
    const char *built = program_file(program, "as-judge");
    Run run;
    if (!run_compiler(program, *flag, "-O2", built, &run) || run.ending != ENDED_BY_EXIT)
        return false;
    if (run_succeeded(&run))
        return program_launch(program, (const char *[]){built, NULL}, launch);
    Span error = span_before(from_first_error(program, run.output), "\n");
    program->judge_warning = string_printf(
        program->arena, "UVa compiles with %s, and the source does not compile that way: %s", *flag,
        showable_string(program->arena, error));
    return false;
}
