#include "commands/languages/language.h"

// Node keeps to a small stack unless it is told of the large one, in KiB.
#define LARGE_STACK "--stack-size=200000"

// The one in PATH may be a shim, with which mise and its like choose a version.
static bool locate(Program *program) {
    Span answer;
    if (!tool_ask(program, STRINGS(program->tool.path, "-p", "process.execPath"), &answer))
        return false;

    tool_use(&program->tool, span_before(answer, "\n"));
    return true;
}

// The copy's ending says which kind of module it is to be.
static bool check_as(Program *program, const char *copy, Run *run) {
    return workspace_write_copy(program, copy, program->text) &&
           workspace_run_tool(program, &program->building,
                              STRINGS(program->tool.path, "--check", program->path), run);
}

// `script` comes before the source, unless it is NULL.
static bool start_with(Program *program, const char *script) {
    const char *first = script ? workspace_path(program, script) : program->path;
    program->launch = workspace_launch(
        program, STRINGS(program->tool.path, LARGE_STACK, first, script ? program->path : NULL),
        NULL);
    return true;
}

// The source's own text decides whether it is a CommonJS or an ES module, and no package.json.
static bool build(Program *program) {
    const char *original = program->path;
    Run as_script;
    Run as_module;
    if (!check_as(program, "solution.cjs", &as_script))
        return false;

    if (program->is_leetcode)
        return run_succeeded(&as_script) ? start_with(program, program->language->driver)
                                         : workspace_refuse(program, &as_script);

    if (run_succeeded(&as_script)) {
        program->path = original;
        return workspace_write_driver(program, "start.cjs") && start_with(program, "start.cjs");
    }

    workspace_refuse(program, &as_script);
    if (!check_as(program, "solution.mjs", &as_module) || !run_succeeded(&as_module))
        return false;

    program->compile_errors = NULL;
    if (span_find(program->text, "./")) // it may import its neighbours, which the copy lacks
        program->path = original;
    return workspace_write(program, "package.json", span_of("{\"type\":\"module\"}")) &&
           start_with(program, NULL);
}

// Node shows the place, the source line and a row with "^" above the exception and its frames.
static CrashReport read_crash(Span errors, const char *path) {
    enum { LINES_ABOVE = 2 };
    if (!span_find(errors, "\nNode.js v"))
        return (CrashReport){0};

    Span above = span_before(errors, "\n    at ");
    Span report = span_from_last(above, "^\n");
    Span rest = skip_lines(report, 1);
    Span what = span_before(take_filled_line(&rest), "\n");

    const char *start = line_start(errors, report.data);
    for (size_t i = 0; i < LINES_ABOVE && start > errors.data; i++)
        start = line_start(errors, start - 1);
    return (CrashReport){
        report.size > 0 ? start : NULL, what,
        line_named(span_between(start, span_end(errors)), basename(path), ":", false)};
}

const Language JAVASCRIPT_LANGUAGE = {
    .name = "JavaScript",
    .endings = {".js"},
    .tool = "node",
    .package = "nodejs",
    .driver = "driver.cjs",
    .control = "require('fs').readFileSync(0); console.log('[[1,3],[2,0]]');\n",
    .leetcode_control = "var getSkyline = () => [[1, 3], [2, 0]];\n",
    .locate = locate,
    .build = build,
    .read_crash = read_crash,
};
