#include "cli/stress/program.h"

#include "base/clock.h"
#include "cli/stress/java.h"
#include "cli/stress/workspace.h"
#include "cli/terminal.h"
#include "problems/problem.h"
#include "tutor/output.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Language {
    const char *extension;
    bool (*prepare)(Program *program);
    const char *compiler_variable; // for C and C++
    const char *compiler;
} Language;

static const Limits BUILD_LIMITS = {120 * SECOND, (size_t)1 << 30, (size_t)3 << 30};

static const char *joined(Program *program, const char *first, const char *second) {
    Buffer text = {.arena = program->arena};
    buffer_printf(&text, "%s%s", first, second);
    return buffer_span(&text).data;
}

const char *program_file(Program *program, const char *name) {
    return joined(program, joined(program, program->workspace, "/"), name);
}

static void add_arguments(Buffer *list, const char *const *arguments) {
    for (; *arguments; arguments++)
        ITEMS_ADD(list, *arguments);
}

// NULL for want of memory.
static const char *const *finish_arguments(Buffer *list) {
    const char *end = NULL;
    ITEMS_ADD(list, end);
    return list->arena->failure == ARENA_OK ? (const void *)list->data : NULL;
}

static bool launch_of(Program *program, const char *const *arguments, Launch *launch) {
    Buffer list = {.arena = program->arena};
    add_arguments(&list, arguments);
    *launch = (Launch){.arguments = finish_arguments(&list), .folder = program->workspace};
    return launch->arguments != NULL;
}

bool program_starts_as(Program *program, const char *const *arguments) {
    return launch_of(program, arguments, &program->launch);
}

static bool run_tool(Program *program, Launch launch, Run *run) {
    launch.variables = (const char *[]){"TMPDIR", program->workspace, NULL};
    launch.merges_errors = true;
    progress_show("Building %s", program->source);
    bool has_run =
        runner_run(program->runner, program->arena, launch, BUILD_LIMITS, span_of(""), run);
    progress_clear();
    return has_run;
}

// The first errors are the ones that matter.
static Span first_lines(Span text) {
    enum { MAX_LINES = 25 };
    return span_between(text.data, output_skip_lines(text, MAX_LINES).data);
}

bool program_compile(Program *program, const char *const *arguments, const char *folder) {
    Launch launch = {.arguments = arguments, .folder = folder};
    Run run;
    if (!run_tool(program, launch, &run)) {
        report_failed_start(launch, &run);
        return false;
    }
    if (!run_succeeded(&run)) {
        complain("%s does not compile. %s says:", program->source, arguments[0]);
        print_indented(stderr, first_lines(run.output));
    }
    return run_succeeded(&run);
}

// As in make, the variable may hold flags after the compiler's name.
static const char *const *compiler_call(Program *program, const char *const *flags,
                                        const char *output) {
    const char *given = getenv(program->language->compiler_variable);
    bool is_given = given && given[strspn(given, " \t")];
    char *words = (char *)joined(program, is_given ? given : program->language->compiler, "");
    Buffer list = {.arena = program->arena};
    if (program->arena->failure != ARENA_OK)
        return NULL;
    for (const char *word; (word = strtok_r(words, " \t", &words));)
        ITEMS_ADD(&list, word);
    add_arguments(&list, flags);
    add_arguments(&list,
                  (const char *[]){"-DONLINE_JUDGE", "-o", output, program->source, "-lm", NULL});
    return finish_arguments(&list);
}

static bool prepare_native(Program *program) {
    const char *built = program_file(program, "program");
    const char *const *call = compiler_call(program, (const char *[]){"-O2", NULL}, built);
    return call && program_compile(program, call, NULL) &&
           program_starts_as(program, (const char *[]){built, NULL});
}

bool program_build_checked(Program *program, Launch *launch) {
    static const char *const FLAGS[] = {"-g", "-fsanitize=address,undefined",
                                        "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", NULL};
    if (!program->language || !program->language->compiler)
        return false;
    const char *built = program_file(program, "checked");
    const char *const *call = compiler_call(program, FLAGS, built);
    Run run;
    return call && run_tool(program, (Launch){.arguments = call}, &run) && run_succeeded(&run) &&
           launch_of(program, (const char *[]){built, NULL}, launch);
}

static bool prepare_python(Program *program) {
    char path[PATH_MAX];
    const char *cache = joined(program, "pycache_prefix=", program->workspace);
    return realpath(program->source, path) &&
           program_compile(program,
                           (const char *[]){"python3", "-I", "-X", cache, "-m", "py_compile",
                                            program->source, NULL},
                           NULL) &&
           program_starts_as(program,
                             (const char *[]){"python3", "-B", joined(program, path, ""), NULL});
}

// Node keeps to a small stack unless it is told of the large one, in KiB.
static bool prepare_javascript(Program *program) {
    char path[PATH_MAX];
    return realpath(program->source, path) &&
           program_compile(program, (const char *[]){"node", "--check", program->source, NULL},
                           NULL) &&
           program_starts_as(program, (const char *[]){"node", "--stack-size=200000",
                                                       joined(program, path, ""), NULL});
}

static const Language LANGUAGES[] = {
    {".c", prepare_native, "CC", "cc"},     {".cc", prepare_native, "CXX", "c++"},
    {".cpp", prepare_native, "CXX", "c++"}, {".cxx", prepare_native, "CXX", "c++"},
    {".java", .prepare = java_prepare},     {".py", .prepare = prepare_python},
    {".js", .prepare = prepare_javascript},
};

static const Language *language_of(const char *path) {
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(LANGUAGES); i++)
        if (strcmp(extension, LANGUAGES[i].extension) == 0)
            return &LANGUAGES[i];
    return NULL;
}

static bool prepare_executable(Program *program, const char *path) {
    if (access(path, X_OK) == 0)
        return program_starts_as(
            program, (const char *[]){joined(program, *path == '/' ? "" : "./", path), NULL});
    complain("%s is not executable, and does not end in .c, .cc, .cpp, .cxx, .java, .py or .js. "
             "For another language, give the command that runs it after \"--\".",
             path);
    return false;
}

bool program_prepare(Program *program, const char *path) {
    struct stat file;
    bool exists = stat(path, &file) == 0;
    if (!exists || S_ISDIR(file.st_mode)) {
        complain("Cannot read %s: %s.", path, strerror(exists ? EISDIR : errno));
        return false;
    }
    program->language = language_of(path);
    if (!program->language)
        return prepare_executable(program, path);
    // A compiler would take such a name for a flag, or for a file of flags.
    program->source = joined(program, *path == '-' || *path == '@' ? "./" : "", path);
    program->workspace = workspace_make(program->arena);
    return program->workspace && program->language->prepare(program);
}
