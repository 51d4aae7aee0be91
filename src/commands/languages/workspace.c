#include "commands/languages/workspace.h"

#include "base/clock.h"
#include "base/disk.h"
#include "base/embedded.h"
#include "base/utf8.h"
#include "commands/sandbox/user_limits.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define MIB(count) ((size_t)(count)*MEBIBYTE)

static const Limits BUILD_LIMITS = {60 * SECOND, MIB(16), MIB(2048)};
static const FolderUse BUILD_FILES = {MIB(512), MIB(2048), 10000};
static const FolderUse RUN_FILES = {MIB(64), MIB(256), 10000};

// All that a tool may need of the user's variables. A run gets only the first.
static const char *const KEPT_VARIABLES[] = {"LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH",
                                             "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"};

const char *workspace_path(const Program *program, const char *name) {
    return path_join(program->arena, program->workspace, name);
}

static Span replace_all(Arena *arena, Span text, const char *old, const char *new) {
    if (!*old || !span_find(text, old))
        return text;

    Buffer result = {.arena = arena};
    for (; span_find(text, old); text = span_after(text, old)) {
        buffer_append(&result, span_before(text, old));
        buffer_append_text(&result, new);
    }
    buffer_append(&result, text);
    return buffer_span(&result);
}

Span workspace_in_user_terms(const Program *program, Span text) {
    Arena *arena = program->arena;
    if (!program->path)
        return text;

    text = replace_all(arena, text, program->path, program->source);
    text = replace_all(arena, text, workspace_path(program, "beside/"),
                       string_of(arena, folder_of(program->source)));
    if (program->sources.files)
        text = replace_all(arena, text, workspace_path(program, "source/"), program->sources.shown);
    return replace_all(arena, text, workspace_path(program, ""), "");
}

bool workspace_write(Program *program, const char *name, Span text) {
    const char *path = workspace_path(program, name);
    return (make_parents(path) && path_write(path, text)) || runner_fail_to_write(program->runner);
}

bool workspace_write_driver(Program *program, const char *name) {
    return workspace_write(program, name, embedded_file(DRIVER_FILES, span_of(name))->bytes);
}

bool workspace_write_copy(Program *program, const char *name, Span text) {
    program->path = workspace_path(program, name);
    return workspace_write(program, name, text);
}

static bool copy_file(Program *program, const char *file) {
    Arena *arena = program->arena;
    const char *copy = string_printf(arena, "source/%s", file);
    const char *original = path_join(arena, program->sources.folder, file);
    Buffer bytes = {.arena = arena};

    bool is_copied = path_read(original, &bytes)
                         ? workspace_write(program, copy, buffer_span(&bytes))
                         : runner_fail(program->runner, "Cannot read %s%s: %s.",
                                       program->sources.shown, file, strerror(errno));

    arena_free(arena, bytes.data, bytes.capacity);
    return is_copied;
}

static bool open_sandbox(Program *program, Sandbox *sandbox, const char *name) {
    sandbox->mode = program->runner->sandbox_mode;
    sandbox->folder = workspace_path(program, name);
    if (mkdir(sandbox->folder, S_IRWXU) != 0)
        return runner_fail_to_write(program->runner);

    return sandbox_open(sandbox,
                        program->sources.files ? strings_of(&program->tool.readable) : NULL) ||
           runner_fail(program->runner, "Cannot make the sandbox: %s.", strerror(errno));
}

bool workspace_open_run_folder(Program *program) {
    program->running = (Sandbox){.limits = RUN_FILES, .is_emptied = true};
    return open_sandbox(program, &program->running,
                        string_printf(program->arena, "run-%d", getpid()));
}

static bool open_sandboxes(Program *program) {
    strings_add_all(&program->tool.readable, STRINGS(program->workspace, program->shared_folder));
    program->building.limits = BUILD_FILES;
    return open_sandbox(program, &program->building, "build") && workspace_open_run_folder(program);
}

bool workspace_open(Program *program) {
    Arena *arena = program->arena;
    const Sources *sources = &program->sources;
    program->workspace = runner_make_folder(program->runner, arena);
    if (!program->workspace)
        return false;

    for (Strings file = sources->files; file && *file; file++)
        if (!copy_file(program, *file))
            return false;

    program->root = sources->files ? workspace_path(program, "source") : sources->folder;
    program->path = path_join(arena, program->root, sources->main);
    if (symlink(string_of(arena, folder_of(program->path)), workspace_path(program, "beside")) != 0)
        return runner_fail_to_write(program->runner);
    return open_sandboxes(program);
}

// The tool's own folder comes first in PATH, since a compiler starts its neighbours by name.
static Buffer variables_for(const Program *program, size_t kept_count) {
    Arena *arena = program->arena;
    Buffer list = {.arena = arena};
    strings_add_all(&list, STRINGS("LC_ALL=C.UTF-8", "LANGUAGE="));
    if (program->runner->sandbox_mode == SANDBOX_TURNED_OFF)
        return list;

    Span tools = folder_of(program->tool.path);
    strings_add(&list, string_printf(arena, "PATH=%.*s:/usr/local/bin:/usr/bin:/bin",
                                     (int)tools.size, tools.data));
    for (const char *const *name = KEPT_VARIABLES; name < KEPT_VARIABLES + kept_count; name++)
        if (getenv(*name))
            strings_add(&list, string_printf(arena, "%s=%s", *name, getenv(*name)));
    return list;
}

// Once an error in the source is confirmed, others in it count at once.
bool workspace_run_tool(Program *program, const Sandbox *sandbox, Strings arguments, Run *run) {
    Buffer variables = variables_for(program, COUNT_OF(KEPT_VARIABLES));
    // A flag in $CC may hold a path that starts in the user's folder.
    bool stays = !program->sources.files && *program->tool.flags;
    Launch launch = {.arguments = arguments,
                     .sandbox = sandbox,
                     .variables = strings_of(&variables),
                     .stays_in_our_folder = stays,
                     .merges_errors = true};

    if (!runner_run(program->runner, program->arena, launch, BUILD_LIMITS, span_of(""), run))
        return false;

    if (run_succeeded(run) || is_link_error(run))
        return true;
    if (program->is_error_confirmed && workspace_first_error(program, run->output))
        return true;

    program->is_error_confirmed = true;
    return user_limits_are_blameless(program->runner, program->arena, launch, span_of(""), run) &&
           runner_confirm_failure(program->runner, program->arena, launch, span_of(""), run);
}

bool workspace_compile(Program *program, Strings arguments, Run *run) {
    return workspace_run_tool(program, &program->building, arguments, run) &&
           (run_succeeded(run) || workspace_refuse(program, run));
}

static void add_short_line(const Program *program, Span line, Buffer *out) {
    enum { MAX_LENGTH = 400 };
    line = workspace_in_user_terms(program, span_before(line, "\n"));
    Span start = utf8_prefix(line, MAX_LENGTH);
    buffer_printf(out, "%s%s", valid_string(out->arena, start),
                  start.size < line.size ? "..." : "");
}

bool workspace_refuse(Program *program, const Run *run) {
    enum { MAX_LINES = 20 };
    Buffer errors = {.arena = program->arena};
    Span rest = run->output;

    if (run_was_stopped(run))
        buffer_append_text(
            &errors, "The build was stopped, because it took too much time, memory or space.\n");
    for (size_t i = 0; i < MAX_LINES && rest.size > 0; i++) {
        add_short_line(program, take_line(&rest), &errors);
        buffer_append_text(&errors, "\n");
    }

    program->compile_errors = buffer_span(&errors).data;
    return false;
}

const char *workspace_first_error(const Program *program, Span messages) {
    while (messages.size > 0) {
        Span line = take_line(&messages);
        if (span_starts_with(line, program->path) &&
            (span_find(line, "error: ") || span_find(line, "required from"))) {
            Buffer error = {.arena = program->arena};
            add_short_line(program, line, &error);
            return buffer_span(&error).data;
        }
    }
    return NULL;
}

Launch workspace_launch(const Program *program, Strings arguments, Strings variables) {
    Buffer words = {.arena = program->arena};
    Buffer all_variables = variables_for(program, 1);

    strings_add_all(&words, arguments);
    strings_add_all(&all_variables, variables);
    return (Launch){.arguments = strings_of(&words),
                    .sandbox = &program->running,
                    .variables = strings_of(&all_variables)};
}

// In the sandbox, a compiler cannot make its result executable.
bool workspace_launch_built(Program *program, const char *path, Strings variables, Launch *launch) {
    if (lchmod(path, S_IRWXU) == 0 && access(path, X_OK) != 0)
        return runner_fail(program->runner,
                           "Programs cannot be run in %s, probably because it is mounted noexec. "
                           "Set TMPDIR to another folder.",
                           temporary_folder());

    *launch = workspace_launch(program, STRINGS(path), variables);
    return true;
}
