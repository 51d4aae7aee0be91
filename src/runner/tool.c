#include "runner/tool.h"

#include "base/clock.h"
#include "base/disk.h"
#include "runner/languages/language.h"
#include "runner/processes.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <unistd.h>

// Beside a tool's "bin". The rest of that folder may be the user's own, as in ~/.local.
static const char INSTALLED[] =
    "@(bin|lib|lib32|lib64|libexec|include|conf|release|pyvenv.cfg|*-linux-*)";

// As in make, a variable may hold flags after the tool's name.
static Span tool_words(const Language *language) {
    const char *given = language->tool_variable ? getenv(language->tool_variable) : NULL;
    return span_of(given && !is_blank(span_of(given)) ? given : language->tool);
}

static bool find_on_path(Span *words, char path[PATH_MAX]) {
    char name[PATH_MAX] = "";
    Span word = take_token(words);
    return word.size < sizeof name && find_executable(strncat(name, word.data, word.size), path);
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

// The name stays as it was found: a link to ccache, or into a Python venv, acts by its own name.
bool tool_find(Program *program) {
    const Language *language = program->language;
    Span words = tool_words(language);
    char path[PATH_MAX];
    char here[PATH_MAX] = "";
    if (!find_on_path(&words, path) || (*path != '/' && !getcwd(here, sizeof here))) {
        words = tool_words(language);
        return fail_with(program->runner->error,
                         "%s needs %s, which is not installed. Install it, or use the image "
                         "uvad-stress, which has all the compilers: docker build --target stress "
                         "-t uvad-stress .",
                         program->source, string_of(program->arena, take_token(&words)));
    }
    program->tool.flags = words.data;
    tool_use(&program->tool,
             span_of(string_printf(program->arena, "%s%s%s", here, *here ? "/" : "", path)));
    return !language->locate || language->locate(program);
}

bool tool_is_script(const Tool *tool) {
    char start[sizeof "#!"] = "";
    int descriptor = open(tool->path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool is_script = read(descriptor, start, sizeof start - 1) > 0 && strcmp(start, "#!") == 0;
    close(descriptor);
    return is_script;
}

bool tool_ask(Program *program, Strings arguments, Span *answer) {
    static const Limits LIMITS = {30 * SECOND, MEBIBYTE, (size_t)1024 * MEBIBYTE};
    Run run;
    if (!runner_run(program->runner, program->arena, (Launch){.arguments = arguments}, LIMITS,
                    span_of(""), &run))
        return false;
    *answer = run.output.size > 0 && *run.output.data == '/' ? run.output : run.errors;
    Span reason = span_before(run.errors, "\n");
    return run_succeeded(&run) || fail_with(program->runner->error, "%s does not start: %.*s",
                                            *arguments, (int)reason.size, reason.data);
}
