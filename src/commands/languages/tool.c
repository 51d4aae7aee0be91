#include "commands/languages/tool.h"

#include "base/clock.h"
#include "base/disk.h"
#include "commands/languages/language.h"
#include "commands/sandbox/processes.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <unistd.h>

// Beside a tool's "bin". The rest of that folder may be the user's own, as in ~/.local.
static const char INSTALLED[] =
    "@(bin|lib|lib32|lib64|libexec|include|jre|conf|release|pyvenv.cfg|*-linux-*)";

// As in make, a variable may hold flags after the tool's name.
static Span tool_words(const Language *language) {
    const char *given = language->tool_variable ? getenv(language->tool_variable) : NULL;
    return span_of(given && !is_blank(span_of(given)) ? given : language->tool);
}

static bool is_ccache(const char *path) {
    char real[PATH_MAX];
    return realpath(path, real) && strcmp(basename(real), "ccache") == 0;
}

// ccache cannot reach its cache from the sandbox, and would there look for the compiler in other
// folders. So we take the compiler that it stands for: the next word, or the next of that name.
static bool find_on_path(Span *words, char path[PATH_MAX]) {
    char name[PATH_MAX] = "";
    Span word = take_token(words);
    if (word.size == 0 || word.size >= sizeof name ||
        !find_executable(strncat(name, word.data, word.size), path))
        return false;

    if (strcmp(basename(name), "ccache") == 0)
        return find_on_path(words, path);

    for (Span folders = search_path(); is_ccache(path);)
        if (!find_executable_in(&folders, basename(name), path))
            return false;
    return true;
}

bool tool_is_missing(const Language *language) {
    char path[PATH_MAX];
    Span words = tool_words(language);
    return words.data == language->tool && !find_on_path(&words, path);
}

static void open_beside(Tool *tool, const char *executable) {
    Arena *arena = tool->readable.arena;
    Span folder = folder_of(executable);
    strings_add(&tool->readable, string_of(arena, span_of(executable)));
    if (!span_ends_with(folder, "/bin/"))
        return;

    const char *prefix = string_of(arena, (Span){folder.data, folder.size - strlen("bin/")});
    DIR *listing = opendir(prefix);
    if (!listing)
        return;

    for (const struct dirent *entry; (entry = readdir(listing));)
        if (fnmatch(INSTALLED, entry->d_name, FNM_EXTMATCH) == 0)
            strings_add(&tool->readable, string_printf(arena, "%s%s", prefix, entry->d_name));
    closedir(listing);

    strings_add(&tool->readable, string_printf(arena, "%sssl/openssl.cnf", prefix));
}

void tool_open_installation(Tool *tool, const char *executable) {
    char real[PATH_MAX];
    open_beside(tool, executable);
    if (realpath(executable, real))
        open_beside(tool, real);
}

void tool_use(Tool *tool, Span executable) {
    tool->path = string_of(tool->readable.arena, executable);
    tool_open_installation(tool, tool->path);
}

// The name stays as it was found: a link into a Python venv acts by its own name.
bool tool_find(Program *program) {
    const Language *language = program->language;
    Span words = tool_words(language);
    char path[PATH_MAX];
    char here[PATH_MAX] = "";
    if (!find_on_path(&words, path) || (*path != '/' && !getcwd(here, sizeof here))) {
        words = trim_blanks(tool_words(language));
        return runner_fail(program->runner,
                           "%s needs %s, which is not installed. Install it, or use the image "
                           "uvad-stress, which has all the compilers: docker build --target stress "
                           "-t uvad-stress .",
                           program->source, string_of(program->arena, words));
    }

    program->tool.flags = words.data;
    tool_use(&program->tool,
             span_of(string_printf(program->arena, "%s%s%s", here, *here ? "/" : "", path)));
    return !language->locate || language->locate(program);
}

// With no sandbox, and none of the program's files.
static bool run_as_user(Program *program, Strings arguments, Run *run) {
    static const Limits LIMITS = {
        .time = 30 * SECOND, .output = MEBIBYTE, .memory = (size_t)1024 * MEBIBYTE};
    return runner_run(program->runner, program->arena, (Launch){.arguments = arguments}, LIMITS,
                      span_of(""), run);
}

Buffer tool_command(const Program *program) {
    Buffer list = {.arena = program->arena};
    strings_add(&list, program->tool.path);
    strings_add_tokens(&list, program->tool.flags);
    return list;
}

bool tool_check_version(Program *program) {
    if (!program->language->version_flag || program->runner->sandbox_mode == SANDBOX_TURNED_OFF)
        return true;

    Buffer command = tool_command(program);
    strings_add(&command, program->language->version_flag);
    Run outside;
    Run inside;
    if (!run_as_user(program, strings_of(&command), &outside) ||
        !workspace_run_tool(program, &program->building, strings_of(&command), &inside))
        return false;

    Span own = span_before(outside.output, "\n");
    Span other = span_before(inside.output, "\n");
    return span_find(inside.output, string_of(program->arena, own)) || own.size == 0 ||
           runner_fail(program->runner,
                       "%s is \"%.*s\", but in the sandbox it says \"%.*s\". Put the real compiler "
                       "first in PATH, or add --no-sandbox.",
                       program->tool.path, (int)own.size, own.data, (int)other.size, other.data);
}

bool tool_ask(Program *program, Strings arguments, Span *answer) {
    Run run;
    if (!run_as_user(program, arguments, &run))
        return false;

    *answer = run.output.size > 0 && *run.output.data == '/' ? run.output : run.errors;
    Span said = is_blank(run.errors) ? run.output : run.errors;
    Span reason = span_before(take_filled_line(&said), "\n");
    return run_succeeded(&run) ||
           runner_fail(program->runner,
                       "%s does not start. Check it in your terminal. It said: %.*s", *arguments,
                       (int)reason.size, reason.data);
}
