#include "base/clock.h"
#include "base/embedded.h"
#include "cli/files.h"
#include "cli/terminal.h"
#include "runner/language.h"
#include "runner/processes.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_ERROR_LINES = 20 };

static const Limits BUILD_LIMITS = {60 * SECOND, (size_t)16 << 20, (size_t)2 << 30};

const char *const PLAIN_LOCALE[] = {"LC_ALL", "C.UTF-8", NULL};

static const char *temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : P_tmpdir;
}

static bool make_workspace(Program *program) {
    char parent[PATH_MAX];
    Buffer path = {.arena = program->arena};
    if (realpath(temporary_folder(), parent)) {
        buffer_printf(&path, "%s/uvad-XXXXXX", parent);
        program->workspace = buffer_span(&path).size > 0 ? mkdtemp(path.data) : NULL;
    }
    if (!program->workspace)
        complain("Cannot make a folder in %s: %s. Set TMPDIR to another.", temporary_folder(),
                 strerror(errno));
    return program->workspace != NULL;
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *walk) {
    remove(path);
    return 0;
}

void program_close(const Program *program) {
    enum { OPEN_FOLDERS = 16 };
    if (program->workspace)
        nftw(program->workspace, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

const char *program_file(const Program *program, const char *name) {
    return string_printf(program->arena, "%s/%s", program->workspace, name);
}

bool program_write_driver(const Program *program, const char *name) {
    return file_write(program_file(program, name),
                      embedded_file(DRIVER_FILES, span_of(name))->bytes);
}

bool program_write_copy(Program *program, const char *name, Span text) {
    program->file_name = name;
    return file_write(program_file(program, name), text);
}

void arguments_add(Buffer *list, const char *const *arguments) {
    for (; *arguments; arguments++)
        ITEMS_ADD(list, *arguments);
}

const char *const *arguments_finish(Buffer *list) {
    const char *end = NULL;
    ITEMS_ADD(list, end);
    return list->arena->failure == ARENA_OK ? buffer_strings(list) : NULL;
}

bool program_launch(const Program *program, const char *const *arguments, Launch *launch) {
    Buffer list = {.arena = program->arena};
    arguments_add(&list, arguments);
    launch->arguments = arguments_finish(&list);
    launch->folder = program->workspace;
    return launch->arguments != NULL;
}

bool program_starts_as(Program *program, const char *const *arguments) {
    return program_launch(program, arguments, &program->launch);
}

bool program_starts_built(Program *program, const char *path) {
    if (access(path, X_OK) == 0 || errno != EACCES)
        return program_starts_as(program, (const char *[]){path, NULL});
    complain("Programs cannot be run in %s, probably because it is mounted noexec. Set TMPDIR to "
             "another folder.",
             temporary_folder());
    return false;
}

bool program_run_tool(Program *program, const char *const *arguments, const char *folder,
                      Run *run) {
    const char *variables[] = {"TMPDIR",        program->workspace, "LANGUAGE", "",
                               PLAIN_LOCALE[0], PLAIN_LOCALE[1],    NULL};
    Launch launch = {arguments, folder, variables, .merges_errors = true};
    progress_show("Building %s", program->source);
    bool has_run = arguments && runner_run(program->runner, program->arena, launch, BUILD_LIMITS,
                                           span_of(""), run);
    progress_clear();
    return has_run;
}

// A tool names the copy that it was given. The user knows only the source.
static void add_with_source_name(const Program *program, Span line, Buffer *out) {
    Span before = span_before(line, program->file_name);
    Span after = span_after(line, program->file_name);
    bool is_copy = strcmp(program->file_name, basename(program->source)) != 0 ||
                   span_starts_with(line, program->file_name);
    if (is_copy && after.size > 0 && span_holds(span_of(":("), *after.data)) {
        buffer_append(out, span_before(before, program->workspace));
        buffer_append_text(out, program->source);
        line = after;
    }
    buffer_append(out, line);
}

bool program_refuse(Program *program, const Run *run) {
    Buffer errors = {.arena = program->arena};
    Span rest = run->output;
    if (run_was_stopped(run))
        buffer_append_text(&errors, "It was stopped, because it took too much time or memory.\n");
    for (size_t i = 0; i < MAX_ERROR_LINES && rest.size > 0; i++)
        add_with_source_name(program, output_take_line(&rest), &errors);
    program->compile_errors = showable_string(program->arena, buffer_span(&errors));
    return false;
}

static bool compile(Program *program, const char *const *arguments, const char *folder) {
    Run run;
    return program_run_tool(program, arguments, folder, &run) &&
           (run_succeeded(&run) || program_refuse(program, &run));
}

// `interpreter` is ended by NULL. It gets the source's full path, after the driver's if there is
// one.
static bool starts_as_script(Program *program, const char *const *interpreter) {
    const char *driver = program->language->driver;
    char path[PATH_MAX];
    Buffer list = {.arena = program->arena};
    if (!realpath(program->source, path) ||
        (program->is_function && !program_write_driver(program, driver)))
        return false;
    const char *source = string_of(program->arena, span_of(path));
    program->file_name = basename(source); // it differs if the source is a link
    arguments_add(&list, interpreter);
    if (program->is_function)
        ITEMS_ADD(&list, driver);
    ITEMS_ADD(&list, source);
    const char *const *arguments = arguments_finish(&list);
    return arguments && program_starts_as(program, arguments);
}

static bool prepare_python(Program *program) {
    const char *cache = string_printf(program->arena, "pycache_prefix=%s", program->workspace);
    const char *check[] = {"python3", "-I", "-W",         "ignore",        "-X",
                           cache,     "-m", "py_compile", program->source, NULL};
    return compile(program, check, NULL) &&
           starts_as_script(program, (const char *[]){"python3", "-B", NULL});
}

// Node keeps to a small stack unless it is told of the large one, in KiB.
static bool prepare_javascript(Program *program) {
    return compile(program, (const char *[]){"node", "--check", program->source, NULL}, NULL) &&
           starts_as_script(program, (const char *[]){"node", "--stack-size=200000", NULL});
}

// fpc passes file names through a shell script, so it gets a copy with a plain name.
static bool prepare_pascal(Program *program) {
    const char *build[] = {"fpc",          "-l-", "-v0e", "-O2", "-gl", "-dONLINE_JUDGE",
                           "solution.pas", NULL};
    return program_write_copy(program, "solution.pas", program->text) &&
           compile(program, build, program->workspace) &&
           program_starts_built(program, program_file(program, "solution"));
}

static const Language LANGUAGES[] = {
    {".c", native_prepare, .native = &C_LANGUAGE},
    {".cc", native_prepare, .driver = "driver.cpp", .native = &CPP_LANGUAGE},
    {".cpp", native_prepare, .driver = "driver.cpp", .native = &CPP_LANGUAGE},
    {".cxx", native_prepare, .driver = "driver.cpp", .native = &CPP_LANGUAGE},
    {".java", java_prepare, .tool = "javac", .driver = "UvadDriver.java"},
    {".js", prepare_javascript, .tool = "node", .driver = "driver.cjs"},
    {".pas", prepare_pascal, .tool = "fpc"},
    {".py", prepare_python, .tool = "python3", .driver = "driver.py"},
};

static const Language *language_of(const char *path) {
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(LANGUAGES); i++)
        if (strcasecmp(extension, LANGUAGES[i].extension) == 0)
            return &LANGUAGES[i];
    return NULL;
}

bool is_source_name(const char *path) {
    return language_of(path) != NULL;
}

static bool prepare_executable(Program *program, const char *path) {
    const char *file = string_printf(program->arena, "%s%s", *path == '/' ? "" : "./", path);
    if (access(path, X_OK) == 0)
        return program_starts_as(program, (const char *[]){file, NULL});
    complain("%s is not executable, and does not end in " SOURCE_ENDINGS
             ". For another language, give the command that runs it after \"--\".",
             path);
    return false;
}

static bool can_be_built(const Program *program) {
    const Language *language = program->language;
    Span words = span_of(language->native ? native_compiler(language->native) : language->tool);
    const char *tool = string_of(program->arena, take_token(&words));
    char path[PATH_MAX];
    if (program->is_function && !language->driver)
        complain("%s cannot be run as a LeetCode solution. That works for C++, Java, Python and "
                 "JavaScript.",
                 program->source);
    else if (!find_executable(tool, path))
        complain("%s needs %s, which is not installed. Install it, or use the image uvad-stress, "
                 "which has all the compilers: docker build --target stress -t uvad-stress .",
                 program->source, tool);
    else
        return true;
    return false;
}

static bool read_source(Program *program) {
    Span bytes;
    Decoded decoded;
    if (!file_read(program->arena, program->source, &bytes) ||
        !decode(program->arena, bytes, &decoded))
        return false;
    program->text = decoded.text;
    return true;
}

bool program_prepare(Program *program, const char *path) {
    program->language = language_of(path);
    if (program->language) {
        // A compiler would take such a name for a flag, or for a file of flags.
        program->source =
            string_printf(program->arena, "%s%s", *path == '-' || *path == '@' ? "./" : "", path);
        program->file_name = basename(program->source);
        return can_be_built(program) && read_source(program) && make_workspace(program) &&
               program->language->prepare(program);
    }
    struct stat file;
    bool exists = stat(path, &file) == 0;
    if (exists && !S_ISDIR(file.st_mode))
        return prepare_executable(program, path);
    complain("Cannot read %s: %s.", path, strerror(exists ? EISDIR : errno));
    return false;
}
