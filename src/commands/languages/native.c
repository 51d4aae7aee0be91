#include "commands/languages/native.h"

#include "base/disk.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

// Without -no-pie, an older ASan fails at random where addresses cannot be fixed.
#define SANITIZERS "-g1 -no-pie -fsanitize=address,undefined -fno-sanitize-recover=all"

static const char *const SANITIZER_VARIABLES[] = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1",
                                                  "UBSAN_OPTIONS=print_stacktrace=1", NULL};

typedef struct {
    const char *name;     // of the result
    const char *standard; // NULL for the compiler's default
    const char *flags;
    bool is_strict;      // as the judge is; otherwise there are no warnings, only errors
    const char *library; // of the helpers; or NULL
} Build;

static const char *result_of(const Program *program, Build build) {
    return path_join(program->arena, program->building.folder, build.name);
}

// A char is signed at the judges, and not on every machine.
static Buffer compiler_for(const Program *program, Build build) {
    Buffer list = tool_command(program);
    strings_add_tokens(&list, build.standard);
    strings_add_tokens(&list, build.flags);
    strings_add_tokens(&list, build.is_strict ? program->language->native->judge_strictness : "-w");
    strings_add_tokens(&list, "-fsigned-char -DONLINE_JUDGE");
    return list;
}

// It is a header of ours, and gets a sandbox of its own, so no program can change the result.
static bool compile_header(Program *program, Build build, const char *header, const char *result) {
    Buffer compiler = compiler_for(program, build);
    strings_add_all(&compiler, STRINGS("-x", "c++-header", header, "-o", result));

    Sandbox sandbox = {.mode = program->building.mode,
                       .folder = string_of(program->arena, folder_of(header)),
                       .limits = program->building.limits};
    Run run;
    bool has_run = sandbox_open(&sandbox, strings_of(&program->tool.readable)) &&
                   workspace_run_tool(program, &sandbox, strings_of(&compiler), &run);
    sandbox_close(&sandbox);

    return has_run && run_succeeded(&run);
}

static void precompile(Program *program, Build build, const char *folder) {
    Arena *arena = program->arena;
    const char *header = string_printf(arena, "%s/making/all.h", folder);
    const char *made = string_printf(arena, "%s.gch", header);
    const char *stand_in = string_printf(arena, "%s/bits/stdc++.h", folder);
    if (!make_parents(header) || !make_parents(stand_in))
        return;

    if (!path_write(header, span_of("#include <bits/stdc++.h>\n")) ||
        !compile_header(program, build, header, made))
        return;

    // The compiler takes the result only once, and then needs a header of that name beside it.
    if (path_write(header, span_of("#include_next <bits/stdc++.h>\n")) &&
        rename(header, stand_in) == 0)
        rename(made, string_printf(arena, "%s.gch", stand_in));
}

// A macro or a pragma before the header could change it.
static bool starts_with_big_header(const Program *program) {
    if (program->is_leetcode)
        return true;

    Span before = span_before(program->text, "bits/stdc++.h");
    return before.size < program->text.size && !span_holds(span_after(before, "#"), '#');
}

// Most of a build's time goes to <bits/stdc++.h>. The first build of each kind compiles it, and
// others go on without it until it is there.
static void add_precompiled_header(Program *program, Build build, Buffer *list) {
    if (!program->shared_folder || !program->language->native->is_slow_to_build)
        return;

    bool has_rare_standard = build.standard && !build.is_strict;
    if (has_rare_standard || !starts_with_big_header(program))
        return;

    const char *folder = string_printf(program->arena, "%s/%s%s", program->shared_folder,
                                       build.name, build.is_strict ? "-strict" : "");
    if (mkdir(folder, S_IRWXU) == 0)
        precompile(program, build, folder);
    strings_add_all(list, STRINGS("-I", folder));
}

// A submission may keep its headers in a folder of their own.
static void add_header_folders(const Program *program, Buffer *list) {
    strings_add_all(list, STRINGS("-iquote", workspace_path(program, "beside")));

    Span last = {0};
    for (Strings file = program->sources.files; file && *file; file++) {
        Span folder = folder_of(*file);
        bool is_header = span_starts_with(span_from_last(span_of(*file), "."), ".h");
        bool is_added = last.data && span_equals(folder, last);
        if (!is_header || is_added)
            continue;

        last = folder;
        strings_add(list, string_printf(program->arena, "-idirafter%s/%.*s", program->root,
                                        (int)folder.size, folder.data));
    }
}

static Buffer compiler_with_headers(Program *program, Build build) {
    Buffer list = compiler_for(program, build);
    add_precompiled_header(program, build, &list);
    add_header_folders(program, &list);
    strings_add_all(&list, STRINGS("-x", program->language->native->name));
    return list;
}

static bool run_compiler(Program *program, Build build, Run *run) {
    Buffer list = compiler_with_headers(program, build);
    strings_add_all(&list, STRINGS(program->is_leetcode
                                       ? workspace_path(program, program->language->driver)
                                       : program->path,
                                   "-o", result_of(program, build), "-lm"));
    if (build.library)
        strings_add_all(&list, STRINGS("-x", "none", build.library, "-lm"));
    return workspace_run_tool(program, &program->building, strings_of(&list), run);
}

typedef enum { IS_HELPER, IS_BROKEN_HELPER, IS_PROGRAM } Role;

// Compiles another source of the submission, to see whether it has a main of its own. Only for a
// source that does not compile must its text tell. `run` is the compiler's.
static bool compile_other(Program *program, Build build, const char *source, const char *object,
                          Role *role, Run *run) {
    Buffer compiler = compiler_with_headers(program, build);
    strings_add_all(&compiler, STRINGS("-c", source, "-o", object));
    if (!workspace_run_tool(program, &program->building, strings_of(&compiler), run))
        return false;

    if (!run_succeeded(run)) {
        Buffer text = {.arena = program->arena};
        *role = path_read(source, &text) && defines_main(buffer_span(&text)) ? IS_PROGRAM
                                                                             : IS_BROKEN_HELPER;
        return true;
    }

    Run symbols;
    if (!workspace_run_tool(program, &program->building, STRINGS("nm", "-g", object), &symbols))
        return false;
    *role = span_find(symbols.output, " T main\n") ? IS_PROGRAM : IS_HELPER;
    return true;
}

// The linker takes from a library only what the program needs, and from the first helper that has
// it. So an old draft or a unit test does no harm, even if it does not compile. `failed` is then
// the first such run.
static bool make_library(Program *program, Build build, Run *failed) {
    enum { MAX_HELPERS = 50 };
    Arena *arena = program->arena;
    Buffer archiver = {.arena = arena};
    strings_add_all(&archiver, STRINGS("ar", "qcs", build.library));

    size_t count = 0;
    Run run;
    for (Strings helper = program->sources.helpers; *helper && count < MAX_HELPERS; helper++) {
        if (!language_of(*helper)->native)
            continue;

        const char *object = string_printf(arena, "%s-%zu.o", build.library, count++);
        Role role;
        if (!compile_other(program, build, path_join(arena, program->root, *helper), object, &role,
                           &run))
            return false;

        if (role == IS_HELPER)
            strings_add(&archiver, object);
        else if (role == IS_BROKEN_HELPER && run_succeeded(failed))
            *failed = run;
    }

    unlink(build.library);
    return workspace_run_tool(program, &program->building, strings_of(&archiver), &run);
}

static bool lacks_main(const Run *build) {
    return span_find(build->output, "undefined reference to `main'") != NULL;
}

static bool run_build(Program *program, Build build, Run *run) {
    if (!run_compiler(program, build, run))
        return false;

    // From GCC 13 on, this header fails after "#pragma GCC target", which the judges' GCC takes.
    if (span_find(run->output, "target specific option mismatch") &&
        span_find(run->output, "bits/allocator.h")) {
        build.flags = string_printf(program->arena, "%s -include bits/allocator.h", build.flags);
        if (!run_compiler(program, build, run))
            return false;
    }

    if (!program->sources.helpers || !is_link_error(run) || lacks_main(run))
        return true;

    Run failed_helper = {0};
    build.library = string_printf(program->arena, "%s.a", result_of(program, build));
    if (!make_library(program, build, &failed_helper) || !run_compiler(program, build, run))
        return false;

    if (!run_succeeded(run) && !run_succeeded(&failed_helper))
        *run = failed_helper;
    return true;
}

static size_t count_errors(Span messages) {
    size_t count = 0;
    while (messages.size > 0)
        count += span_find(take_line(&messages), "error: ") != NULL;
    return count;
}

// It keeps the linker's own lines, and the one that leads from the source into a library's
// template.
static Span from_first_error(const Program *program, Span messages) {
    for (Span rest = messages; rest.size > 0;) {
        Span line = take_line(&rest);
        bool is_of_linker =
            span_find(line, "undefined reference") || span_find(line, "multiple definition");
        bool leads_to_template = span_find(line, program->path) && span_find(line, "required from");
        if (span_find(line, "error: ") || is_of_linker || leads_to_template)
            return span_between(line.data, span_end(messages));
    }
    return messages;
}

static bool states_standard(const Tool *tool) {
    return strstr(tool->flags, "-std=") || strstr(tool->flags, " -ansi");
}

// Of builds that all fail, the one with the fewest errors shows best what is wrong.
static bool build_with_any_standard(Program *program, Build build) {
    Run best;
    if (!run_build(program, build, &best))
        return false;

    bool may_try_others = best.ending == ENDED_BY_EXIT && !states_standard(&program->tool);
    for (Strings standard = program->language->native->standards; may_try_others && *standard;
         standard++) {
        if (run_succeeded(&best) || lacks_main(&best))
            break;

        Run run;
        build.standard = *standard;
        if (!run_build(program, build, &run))
            return false;

        bool has_fewer_errors = span_find(run.output, basename(program->path)) &&
                                count_errors(run.output) < count_errors(best.output);
        if (run_succeeded(&run))
            program->standard = *standard;
        if (run_succeeded(&run) || lacks_main(&run) || has_fewer_errors)
            best = run;
    }

    program->lacks_main = lacks_main(&best);
    best.output = from_first_error(program, best.output);
    return run_succeeded(&best) || workspace_refuse(program, &best);
}

bool native_build(Program *program) {
    Build build = {.name = "program", .flags = "-O2"};
    program->judge_flag = program->language->native->judge_standard;
    return build_with_any_standard(program, build) &&
           workspace_launch_built(program, result_of(program, build), NULL, &program->launch);
}

// An error that names no line of the source is the compiler's own: it may lack a flag.
static bool build_to(Program *program, Build build, Strings variables, Launch *launch) {
    Run run;
    if (!run_build(program, build, &run))
        return false;
    if (run_succeeded(&run))
        return workspace_launch_built(program, result_of(program, build), variables, launch);

    const char *error = build.is_strict ? workspace_first_error(program, run.output) : NULL;
    if (error && !program->judge_warning)
        program->judge_warning =
            string_printf(program->arena,
                          "UVa compiles with GCC 5.3 and %s, so the source may not compile there. "
                          "The installed compiler, with that flag, says: %s",
                          build.standard, error);
    return false;
}

static bool is_for_uva(const Program *program) {
    return !program->is_leetcode && !program->judge_warning;
}

static Build as_judge(const Program *program, const char *name, const char *flags) {
    return (Build){
        .name = name, .standard = program->judge_flag, .flags = flags, .is_strict = true};
}

// LeetCode has none of libstdc++'s assertions.
static void build_checked(Program *program) {
    Launch *launch = &program->extras[BUILD_CHECKED];
    const char *flags = program->is_leetcode ? SANITIZERS : SANITIZERS " -D_GLIBCXX_ASSERTIONS";
    program->is_checked_as_judge =
        program->language->native->is_slow_to_build && is_for_uva(program) &&
        build_to(program, as_judge(program, "checked", flags), SANITIZER_VARIABLES, launch);
    if (!program->is_checked_as_judge)
        build_to(program, (Build){.name = "checked", .standard = program->standard, .flags = flags},
                 SANITIZER_VARIABLES, launch);
}

// ASan is there to name the line at which a check aborts the program.
static void build_debug(Program *program) {
    Build build = {.name = "debug",
                   .standard = program->standard,
                   .flags = "-g1 -no-pie -fsanitize=address -D_GLIBCXX_DEBUG"};
    build_to(program, build, SANITIZER_VARIABLES, &program->extras[BUILD_DEBUG]);
}

void native_build_extra(Program *program, ExtraBuild which) {
    if (which == BUILD_CHECKED)
        build_checked(program);
    else if (which == BUILD_AS_JUDGE && is_for_uva(program))
        build_to(program, as_judge(program, "as-judge", "-O2"), NULL, &program->extras[which]);
    else if (which == BUILD_DEBUG && program->language->native->has_debug_mode)
        build_debug(program);
}
