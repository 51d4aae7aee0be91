#include "commands/class/archive.h"

#include "base/clock.h"
#include "base/decimal.h"
#include "commands/languages/tool.h"
#include "commands/sandbox/processes.h"

#include <errno.h>
#include <fnmatch.h>
#include <unistd.h>

typedef struct {
    const char *name;
    const char *package;
    Strings unpack; // without a password it would ask for one
    Strings list;
    Strings name_skipped; // if `unpack` does not; or NULL
} ArchiveTool;

// For a zip this comes first. bsdtar cannot read Deflate64, which Windows writes, and it makes one
// name of two that differ only in their Unicode form.
static const ArchiveTool UNZIP = {
    .name = "unzip",
    .package = "unzip",
    .unpack = STRINGS("-q", "-o", "-DD", "-P", "none", "/dev/stdin"),
    .list = STRINGS("-Z1", "/dev/stdin"),
    .name_skipped = STRINGS("-n", "-P", "none", "/dev/stdin"),
};
static const ArchiveTool BSDTAR = {
    .name = "bsdtar",
    .package = "libarchive-tools",
    .unpack = STRINGS("-x", "-m", "--no-same-owner", "--no-same-permissions", "--passphrase",
                      "none", "-f", "-"),
    .list = STRINGS("-t", "-f", "-"),
};

static const Limits LIMITS = {120 * SECOND, (size_t)16 * MEBIBYTE, (size_t)1024 * MEBIBYTE};

bool is_archive_name(const char *path) {
    return fnmatch("*.@(zip|7z|rar|tar|tgz|tar.gz|tar.bz2|tar.xz|tar.zst)", path,
                   FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

static bool is_zip_name(const char *path) {
    return fnmatch("*.zip", path, FNM_CASEFOLD) == 0;
}

void archive_list_missing(const char *path, Buffer *packages) {
    char found[PATH_MAX];
    if (!find_executable(BSDTAR.name, found))
        strings_add(packages, BSDTAR.package);
    if (is_zip_name(path) && !find_executable(UNZIP.name, found))
        strings_add(packages, UNZIP.package);
}

typedef struct {
    Runner *runner;
    Arena *arena;
    const char *path;
    const ArchiveTool *tool;
    Sandbox sandbox;
} Unpacking;

// Without the locale, a tool would skip names with accents.
static bool run_tool(Unpacking *job, Strings flags, Run *run) {
    char found[PATH_MAX];
    Tool tool = {.readable.arena = job->arena};
    Buffer arguments = {.arena = job->arena};
    if (!find_executable(job->tool->name, found))
        return runner_fail(job->runner, "It needs %s, which is in the package %s.", job->tool->name,
                           job->tool->package);
    tool_use(&tool, span_of(found));
    strings_add(&tool.readable, job->path);
    strings_add(&arguments, tool.path);
    strings_add_all(&arguments, flags);
    Launch launch = {.arguments = strings_of(&arguments),
                     .sandbox = &job->sandbox,
                     .variables = STRINGS("LC_ALL=C.UTF-8"),
                     .input_file = job->path,
                     .merges_errors = true};
    bool has_run =
        access(job->path, R_OK) == 0 && sandbox_open(&job->sandbox, strings_of(&tool.readable))
            ? runner_run(job->runner, job->arena, launch, LIMITS, span_of(""), run)
            : runner_fail(job->runner, "%s.", strerror(errno));
    sandbox_close(&job->sandbox);
    return has_run;
}

// On one line. unzip goes on in lines with a deep indent.
static Span take_message(Arena *arena, Span *messages) {
    Buffer words = {.arena = arena};
    do {
        Span line = trim_blanks(span_before(take_filled_line(messages), "\n"));
        buffer_printf(&words, "%s%.*s", words.size > 0 ? " " : "", (int)line.size, line.data);
    } while (span_starts_with(*messages, "        "));
    return span_copy(arena, span_before(buffer_span(&words), ": Unknown error -1"));
}

// The sandbox refuses to set a mode or a time, which the tools report and uvad does not need.
static bool is_harmless(Span message) {
    return message.size == 0 || span_find(message, strerror(EPERM)) ||
           span_find(message, "Error exit delayed") || span_starts_with(message, "warning");
}

// Takes the messages that start with `opening`.
static void add_errors(Span messages, const char *opening, Buffer *errors) {
    while (messages.size > 0) {
        Span message = take_message(errors->arena, &messages);
        if (span_starts_with(message, opening) && !is_harmless(message))
            strings_add(errors, message.data);
    }
}

static Strings errors_of(Unpacking *job, const Run *run) {
    Buffer errors = {.arena = job->arena};
    Run again = {0};
    add_errors(run->output, "", &errors);
    if (!run_succeeded(run) && job->tool->name_skipped &&
        run_tool(job, job->tool->name_skipped, &again))
        add_errors(again.output, "skipping:", &errors);
    return strings_of(&errors);
}

// NULL if the archive cannot be read to its end, so that nobody knows what is missing.
static Strings paths_in(Unpacking *job) {
    Buffer paths = {.arena = job->arena};
    Run run = {0};
    if (!run_tool(job, job->tool->list, &run) || !run_succeeded(&run))
        return NULL;
    while (run.output.size > 0)
        strings_add(&paths, string_of(job->arena, span_before(take_line(&run.output), "\n")));
    return strings_of(&paths);
}

static bool is_locked(const char *error) {
    return error && (strstr(error, "incorrect password") || strstr(error, "passphrase") ||
                     strstr(error, "ncrypt"));
}

static const char *reason_for_nothing(Arena *arena, const char *error) {
    if (is_locked(error))
        return "is locked with a password.";
    return string_printf(arena, "is damaged, or is no archive that uvad can read (%s).",
                         error ? error : "the tool crashed");
}

static Unpacked unpack_with(Unpacking *job, const ArchiveTool *tool) {
    Arena *arena = job->arena;
    FolderUse limits = job->sandbox.limits;
    FolderUse use;
    Run run = {0};
    job->tool = tool;
    if (!folder_empty(job->sandbox.folder) || !run_tool(job, tool->unpack, &run) ||
        !folder_measure(job->sandbox.folder, &use))
        return (Unpacked){0};
    if (run_was_stopped(&run))
        return (Unpacked){.reason = string_printf(
                              arena, "is too large: the limit is %s MiB and %s files, unpacked.",
                              decimal_grouped(limits.size / MEBIBYTE).text,
                              decimal_grouped(limits.count).text)};
    Strings errors = errors_of(job, &run);
    Strings paths = *errors ? paths_in(job) : NULL;
    // A name may end in .zip, and the file be of another kind or use a method that unzip lacks.
    if (run.ending != ENDED_BY_EXIT || (*errors && (use.size == 0 || !paths)))
        return tool == &UNZIP && !is_locked(*errors)
                   ? unpack_with(job, &BSDTAR)
                   : (Unpacked){.reason = reason_for_nothing(arena, *errors)};
    folder_unlock(job->sandbox.folder);
    return (Unpacked){
        .folder = job->sandbox.folder, .size = use.size, .errors = errors, .paths = paths};
}

Unpacked archive_unpack(Runner *runner, Arena *arena, const char *path, FolderUse limits) {
    // The limits hold even where the user has turned the sandbox off.
    SandboxMode mode = runner->sandbox_mode == SANDBOX_ON ? SANDBOX_ON : SANDBOX_MISSING;
    Unpacking job = {
        .runner = runner,
        .arena = arena,
        .path = path,
        .sandbox = {.mode = mode, .folder = runner_make_folder(runner, arena), .limits = limits}};
    Unpacked unpacked = job.sandbox.folder ? unpack_with(&job, is_zip_name(path) ? &UNZIP : &BSDTAR)
                                           : (Unpacked){0};
    StepEnd end = runner_end_step(runner, arena);
    if (!unpacked.folder && !unpacked.reason)
        unpacked.reason =
            string_printf(arena, "cannot be unpacked. %s", end.reason ? end.reason : "");
    if (!unpacked.folder)
        folder_remove(job.sandbox.folder);
    return unpacked;
}

// The longest, since a path holds those of its folders.
const char *unpacked_path_in(const Unpacked *unpacked, const char *error) {
    const char *found = "";
    for (Strings path = unpacked->paths; *path; path++)
        if (strlen(*path) > strlen(found) && strstr(error, *path))
            found = *path;
    return *found ? found : NULL;
}
