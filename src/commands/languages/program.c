#include "commands/languages/program.h"

#include "base/disk.h"
#include "codec/encoding.h"
#include "commands/languages/language.h"

#include <errno.h>

// An editor's plug-in sends LeetCode only what is between two such lines.
static bool is_start_mark(Span line) {
    return span_find(line, "@lc code=start") || span_find(line, "leetcode submit region begin");
}

static bool is_end_mark(Span line) {
    return span_find(line, "@lc code=end") || span_find(line, "leetcode submit region end");
}

// The other lines become empty, so that each line keeps its number.
static Span submitted_part(Arena *arena, Span text) {
    if (!is_start_mark(text))
        return text;

    Buffer part = {.arena = arena};
    for (bool is_inside = false; text.size > 0;) {
        Span line = take_line(&text);
        is_inside &= !is_end_mark(line);
        buffer_append(&part, is_inside ? line : span_of("\n"));
        is_inside |= is_start_mark(line);
    }
    return buffer_span(&part);
}

static bool read_source(Program *program, Encoding *encoding) {
    Arena *arena = program->arena;
    Buffer bytes = {.arena = arena};
    if (!path_read(path_join(arena, program->sources.folder, program->sources.main), &bytes))
        return runner_fail(program->runner, "Cannot read %s: %s.", program->source,
                           strerror(errno));

    Decoded decoded = decode(arena, buffer_span(&bytes));
    program->text = program->is_leetcode ? submitted_part(arena, decoded.text) : decoded.text;
    *encoding = decoded.encoding;
    return true;
}

// A file that is no source, and was built elsewhere.
static bool take_executable(Program *program) {
    program->tool.path = "/usr/bin/";
    return workspace_open(program) &&
           workspace_launch_built(program, program->path, NULL, &program->launch);
}

bool program_build(Program *program, Sources sources) {
    const Language *language = program->language = language_of(sources.main);
    program->sources = sources;
    program->source = string_printf(program->arena, "%s%s", sources.shown, sources.main);
    program->tool = (Tool){.flags = "", .readable.arena = program->arena};
    if (!language)
        return take_executable(program);

    if (program->is_leetcode && !language->driver)
        return runner_fail(program->runner,
                           "%s cannot be run as a LeetCode solution: uvad has no driver for %s.",
                           program->source, language->name);

    Encoding encoding = ENCODING_UTF8;
    if (!read_source(program, &encoding) || !tool_find(program))
        return false;
    if (!workspace_open(program) || !tool_check_version(program))
        return false;
    if (program->is_leetcode && !workspace_write_driver(program, language->driver))
        return false;

    bool is_built = language->build(program);
    program->is_error_confirmed = true;
    if (is_built)
        return true;

    if (program->compile_errors && encoding == ENCODING_UTF16)
        program->compile_errors =
            string_printf(program->arena, "The file is saved as UTF-16. Save it as UTF-8.\n%s",
                          program->compile_errors);
    return false;
}

void program_take_command(Program *program, Strings arguments) {
    Buffer words = {.arena = program->arena};
    strings_add_all(&words, arguments);
    program->launch = (Launch){.arguments = strings_of(&words)};
}

const Launch *program_extra(Program *program, ExtraBuild which) {
    if (program->language && program->language->build_extra && !program->has_tried[which])
        program->language->build_extra(program, which);
    program->has_tried[which] = true;
    return program->extras[which].arguments ? &program->extras[which] : NULL;
}

void program_close(Program *program) {
    sandbox_close(&program->building);
    sandbox_close(&program->running);
    folder_remove(program->workspace);
}
