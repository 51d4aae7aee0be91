#include "commands/languages/language.h"

#include <stdlib.h>

// Only Python knows where it and its packages are: behind a shim, in a venv, or in the user's own
// folder of packages.
static bool locate(Program *program) {
    static const char QUESTION[] =
        "import site, sys; print(sys.executable, sys.base_prefix + '/bin/python3', *sys.path, "
        "site.getusersitepackages(), sep='\\n')";
    Tool *tool = &program->tool;
    Span answer;
    if (!tool_ask(program, STRINGS(tool->path, "-I", "-c", QUESTION), &answer))
        return false;

    tool_use(tool, span_before(take_line(&answer), "\n"));
    tool_open_installation(tool, string_of(program->arena, span_before(take_line(&answer), "\n")));

    Buffer modules = {.arena = program->arena};
    while (answer.size > 0) {
        const char *folder = string_of(program->arena, span_before(take_line(&answer), "\n"));
        // Another folder is a project of the user's, which was installed in its place.
        if (!strstr(folder, "/lib"))
            continue;

        strings_add(&tool->readable, folder);
        buffer_printf(&modules, "%s%s", modules.size > 0 ? ":" : "", folder);
    }
    tool->modules = buffer_span(&modules).data;
    return true;
}

// A student's modules come before Python's, as they do at home. A source that is alone does not,
// since it may have the name of one; nor do the files that happen to lie beside the user's own.
static const char *module_path(const Program *program) {
    const char *beside = workspace_path(program, "beside");
    const char *modules = program->tool.modules;
    const char *given = program->running.mode == SANDBOX_TURNED_OFF ? getenv("PYTHONPATH") : NULL;

    size_t sources = 0;
    for (Strings file = program->sources.files; file && *file; file++)
        sources += language_of(*file) == program->language;

    Buffer path = {.arena = program->arena};
    if (sources > 1)
        buffer_printf(&path, "PYTHONPATH=%s:%s", beside, modules);
    else
        buffer_printf(&path, "PYTHONPATH=%s:%s", modules, beside);
    if (given)
        buffer_printf(&path, ":%s", given);
    return buffer_span(&path).data;
}

static bool build(Program *program) {
    const char *python = program->tool.path;
    Run run;
    if (program->is_leetcode) {
        Span text = span_of(valid_string(program->arena, program->text));
        if (!workspace_write_copy(program, "solution.py", text))
            return false;
    }

    Strings check =
        STRINGS(python, "-I", "-S", "-Wignore", workspace_path(program, "check.py"), program->path);
    if (!workspace_write_driver(program, "check.py") || !workspace_compile(program, check, &run))
        return false;

    const char *too_new = program->is_leetcode ? NULL : workspace_first_error(program, run.output);
    if (too_new)
        program->judge_warning = string_printf(
            program->arena, "UVa has Python 3.5, which refuses the source: %s", too_new);

    const char *first =
        program->is_leetcode ? workspace_path(program, program->language->driver) : program->path;
    program->launch = workspace_launch(
        program, STRINGS(python, "-B", first, program->is_leetcode ? program->path : NULL),
        STRINGS("PYTHONSAFEPATH=1", module_path(program)));
    return true;
}

// The innermost frame comes last, and the exception is the first line that is not indented.
static CrashReport read_crash(Span errors, const char *path) {
    Span report = span_from_last(errors, "Traceback (most recent call last):\n");
    Span rest = skip_lines(report, 1);
    while (span_starts_with(rest, " "))
        take_line(&rest);

    return (CrashReport){report.size > 0 ? report.data : NULL, span_before(rest, "\n"),
                         line_named(report, path, "\", line ", true)};
}

const Language PYTHON_LANGUAGE = {
    .name = "Python",
    .endings = {".py"},
    .tool = "python3",
    .package = "python3",
    .driver = "driver.py",
    .control = "input()\nprint('[[1,3],[2,0]]')\n",
    .leetcode_control = "class Solution:\n def getSkyline(self, city): return [[1, 3], [2, 0]]\n",
    .locate = locate,
    .build = build,
    .read_crash = read_crash,
};
