#include "runner/archive.h"

#include "base/clock.h"
#include "base/decimal.h"
#include "runner/processes.h"
#include "runner/tool.h"

#include <errno.h>
#include <fnmatch.h>
#include <unistd.h>

#define ARCHIVE_TOOL "bsdtar"

static const Limits LIMITS = {120 * SECOND, (size_t)16 * MEBIBYTE, (size_t)1024 * MEBIBYTE};

bool is_archive_name(const char *path) {
    return fnmatch("*.@(zip|7z|rar|tar|tgz|tar.gz|tar.bz2|tar.xz|tar.zst)", path,
                   FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

bool archive_tool_is_installed(void) {
    char found[PATH_MAX];
    return find_executable(ARCHIVE_TOOL, found);
}

// The sandbox refuses to set a mode or a time, which bsdtar reports and uvad does not need.
static Span first_real_error(Span messages) {
    while (messages.size > 0) {
        Span line = span_before(take_line(&messages), "\n");
        if (!span_find(line, "Can't set permissions") && !span_find(line, "Error exit delayed"))
            return line;
    }
    return messages;
}

// NULL if all went well.
static const char *failure_of(Arena *arena, const Run *run, FolderUse limits) {
    Span error = first_real_error(run->output);
    if (run_was_stopped(run))
        return string_printf(arena, "is too large: the limit is %s MiB and %s files, unpacked.",
                             decimal_grouped(limits.size / MEBIBYTE).text,
                             decimal_grouped(limits.count).text);
    if (run_succeeded(run) || (error.size == 0 && run->ending == ENDED_BY_EXIT))
        return NULL;
    if (span_mentions(run->output, "passphrase") || span_mentions(run->output, "encrypt"))
        return "is locked with a password.";
    if (span_find(run->output, "Path contains '..'"))
        return "holds a path with \"..\", which leads out of its folder.";
    return string_printf(arena, "is damaged, or is no archive (%s).", excerpt(error).text);
}

// Without a password it would ask for one, and without the locale it would skip names with accents.
static bool run_tool(Runner *runner, Arena *arena, const char *path, Sandbox *sandbox, Run *run) {
    char found[PATH_MAX];
    Tool tool = {.readable.arena = arena};
    if (!find_executable(ARCHIVE_TOOL, found))
        return fail_with(runner->error,
                         "It needs " ARCHIVE_TOOL ", which is in the package " ARCHIVE_PACKAGE ".");
    tool_use(&tool, span_of(found));
    if (access(path, R_OK) != 0 || !sandbox_open(sandbox, strings_of(&tool.readable)))
        return fail_with(runner->error, "%s.", strerror(errno));
    Launch launch = {.arguments =
                         STRINGS(tool.path, "-x", "-m", "--no-same-owner", "--no-same-permissions",
                                 "--passphrase", "none", "-f", "-"),
                     .sandbox = sandbox,
                     .variables = STRINGS("LC_ALL=C.UTF-8"),
                     .input_file = path,
                     .merges_errors = true};
    return runner_run(runner, arena, launch, LIMITS, span_of(""), run);
}

const char *archive_unpack(Runner *runner, Arena *arena, const char *path, FolderUse limits,
                           const char **reason) {
    // The limits hold even where the user has turned the sandbox off.
    SandboxMode mode = runner->sandbox_mode == SANDBOX_ON ? SANDBOX_ON : SANDBOX_MISSING;
    Sandbox sandbox = {.mode = mode, .folder = runner_make_folder(runner, arena), .limits = limits};
    Run run = {0};
    if (sandbox.folder && run_tool(runner, arena, path, &sandbox, &run))
        *reason = failure_of(arena, &run, limits);
    else
        *reason = string_printf(arena, "cannot be unpacked. %s", runner->error->detail);
    *runner->error = (Error){0};
    sandbox_close(&sandbox);
    if (*reason) {
        folder_remove(sandbox.folder);
        return NULL;
    }
    folder_unlock(sandbox.folder);
    return sandbox.folder;
}
