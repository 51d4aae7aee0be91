#include "commands/class/archive.h"

#include "base/clock.h"
#include "base/decimal.h"
#include "base/disk.h"
#include "commands/class/zip_files.h"
#include "commands/languages/tool.h"
#include "commands/sandbox/processes.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <sys/stat.h>

typedef struct {
    const char *name;
    const char *package;
    Strings unpack; // without a password it would ask for one
} ArchiveTool;

static const ArchiveTool BSDTAR = {
    .name = "bsdtar",
    .package = "libarchive-tools",
    .unpack = STRINGS("-x", "-m", "--no-same-owner", "--no-same-permissions", "--passphrase",
                      "none", "-f", "-"),
};

// For the files of a zip that bsdtar loses. It cannot read Deflate64, which Windows writes, and it
// makes one name of two that differ only in their Unicode form.
static const ArchiveTool UNZIP = {
    .name = "unzip",
    .package = "unzip",
    .unpack = STRINGS("-q", "-o", "-DD", "-P", "none", "/dev/stdin"),
};

static const Limits LIMITS = {120 * SECOND, (size_t)128 * MEBIBYTE, (size_t)1024 * MEBIBYTE};

bool is_archive_name(const char *path) {
    return fnmatch("*.@(zip|7z|rar|tar|tgz|tar.gz|tar.bz2|tar.xz|tar.zst)", path,
                   FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

void archive_list_missing(const char *path, Buffer *packages) {
    char found[PATH_MAX];
    if (!find_executable(BSDTAR.name, found))
        strings_add(packages, BSDTAR.package);
    if (fnmatch("*.zip", path, FNM_CASEFOLD) == 0 && !find_executable(UNZIP.name, found))
        strings_add(packages, UNZIP.package);
}

// A function that gives up on the archive sets `reason`, or ends the runner's step.
typedef struct {
    Runner *runner;
    Arena *arena;
    const char *path;
    Sandbox sandbox;    // of the tools
    const char *folder; // for the result
    Buffer losses;
    const char *reason;
} Unpacking;

static bool give_up(Unpacking *job, const char *reason) {
    job->reason = reason;
    return false;
}

static void add_loss(Unpacking *job, const char *name, const char *reason) {
    Loss loss = {name, string_printf(job->arena, "%s: %s", name, reason)};
    ITEMS_ADD(&job->losses, loss);
}

// Without the locale, a tool would skip names with accents.
static bool run_tool(Unpacking *job, const ArchiveTool *program, Strings flags, Run *run) {
    char found[PATH_MAX];
    if (!find_executable(program->name, found))
        return runner_fail(job->runner, "It needs %s, which is in the package %s.", program->name,
                           program->package);

    Tool tool = {.readable.arena = job->arena};
    tool_use(&tool, span_of(found));
    strings_add(&tool.readable, job->path);

    Buffer arguments = {.arena = job->arena};
    strings_add(&arguments, tool.path);
    strings_add_all(&arguments, flags);
    Launch launch = {.arguments = strings_of(&arguments),
                     .sandbox = &job->sandbox,
                     .variables = STRINGS("LC_ALL=C.UTF-8"),
                     .input_file = job->path};

    bool has_run = sandbox_open(&job->sandbox, strings_of(&tool.readable))
                       ? runner_run(job->runner, job->arena, launch, LIMITS, span_of(""), run)
                       : runner_fail(job->runner, "%s.", strerror(errno));
    sandbox_close(&job->sandbox);
    if (!has_run || !run_was_stopped(run))
        return has_run;

    FolderUse limits = job->sandbox.limits;
    return give_up(job, string_printf(job->arena,
                                      "is too large: the limit is %s MiB and %s files, unpacked.",
                                      decimal_grouped(limits.size / MEBIBYTE).text,
                                      decimal_grouped(limits.count).text));
}

// The tool's exit status says nothing: it fails whenever the sandbox keeps it from setting a mode.
static bool unpack_with(Unpacking *job, const ArchiveTool *tool) {
    Run run = {0};
    if (!folder_empty(job->sandbox.folder))
        return runner_fail_to_write(job->runner);
    if (!run_tool(job, tool, tool->unpack, &run))
        return false;

    folder_unlock(job->sandbox.folder);
    return true;
}

// NULL if there is a file of that name.
static const char *why_missing(const Unpacking *job, const char *name) {
    struct stat file;
    if (leads_outside(name))
        return "its path contains \"..\"";
    if (lstat(path_join(job->arena, job->folder, name), &file) == 0)
        return NULL;
    return errno == ENOENT ? "it is damaged, or is packed in a way that uvad cannot read"
                           : strerror(errno);
}

static size_t count_locked(ZipEntries list) {
    size_t count = 0;
    for (size_t i = 0; i < list.count; i++)
        count += list.entries[i].is_locked;
    return count;
}

static bool unpack_zip(Unpacking *job, Span archive) {
    static const ArchiveTool *const TOOLS[] = {&BSDTAR, &UNZIP};
    Buffer directory = {.arena = job->arena};
    if (!zip_read_directory(archive, &directory))
        return give_up(
            job, "is damaged: the list of files at its end is missing, so it may be cut short.");

    ZipEntries wanted = {(void *)directory.data, directory.size / sizeof(ZipEntry)};
    size_t locked = count_locked(wanted);
    for (size_t i = 0; i < COUNT_OF(TOOLS) && wanted.count > locked; i++) {
        if (!unpack_with(job, TOOLS[i]))
            return false;
        zip_place_files(job->arena, job->sandbox.folder, job->folder, &wanted);
    }

    FolderUse use;
    if (locked > 0 && folder_measure(job->folder, &use) && use.size == 0)
        return give_up(job, "is locked with a password.");

    for (const ZipEntry *entry = wanted.entries; entry < wanted.entries + wanted.count; entry++) {
        const char *reason = why_missing(job, entry->name);
        if (reason)
            add_loss(job, entry->name, entry->is_locked ? "it is locked with a password" : reason);
    }
    return true;
}

// bsdtar lists a backslash, and each byte that is no printable character, as C would write it.
static const char *unescaped(Arena *arena, Span line) {
    static const char LETTERS[] = "abfnrtv\\";
    static const char BYTES[] = "\a\b\f\n\r\t\v\\";
    Buffer name = {.arena = arena};

    while (line.size > 0) {
        char byte = *line.data;
        size_t size = 1;
        if (byte == '\\' && line.size > 1 && span_holds(span_of(LETTERS), line.data[1])) {
            byte = BYTES[strchr(LETTERS, line.data[1]) - LETTERS];
            size = 2;
        } else if (byte == '\\' && line.size > 3) {
            byte = (char)((line.data[1] & 7) << 6 | (line.data[2] & 7) << 3 | (line.data[3] & 7));
            size = 4;
        }
        buffer_append(&name, (Span){&byte, 1});
        line = span_skip(line, size);
    }
    return buffer_span(&name).data;
}

// Only bsdtar can list these. To see whether all of one can be read, it copies that to nowhere.
static bool unpack_other_kind(Unpacking *job) {
    Run copy = {0};
    Run list = {0};
    if (!unpack_with(job, &BSDTAR) ||
        !run_tool(job, &BSDTAR, STRINGS("-cf", "/dev/null", "--format", "gnutar", "@-"), &copy) ||
        !run_tool(job, &BSDTAR, STRINGS("-tf", "-"), &list))
        return false;

    if (!run_succeeded(&copy) || !run_succeeded(&list)) {
        Span said = span_before(take_filled_line(&copy.errors), "\n");
        return give_up(
            job,
            string_printf(
                job->arena,
                "is damaged, is locked with a password, or is no archive that uvad can read (%s).",
                string_of(job->arena, said)));
    }

    if (rename(job->sandbox.folder, job->folder) != 0)
        return runner_fail_to_write(job->runner);

    while (list.output.size > 0) {
        const char *name = unescaped(job->arena, span_before(take_line(&list.output), "\n"));
        const char *reason = why_missing(job, name);
        if (reason)
            add_loss(job, name, reason);
    }
    return true;
}

// A name may end in .zip, and the file be of another kind.
static bool unpack(Unpacking *job) {
    Span archive;
    if (!job->folder || !job->sandbox.folder)
        return false;
    if (!path_map(job->path, &archive))
        return runner_fail(job->runner, "%s.", strerror(errno));

    bool is_unpacked = starts_as_zip(archive) ? unpack_zip(job, archive) : unpack_other_kind(job);
    path_unmap(archive);
    return is_unpacked;
}

Unpacked archive_unpack(Runner *runner, Arena *arena, const char *path, FolderUse limits) {
    // The limits hold even where the user has turned the sandbox off.
    SandboxMode mode = runner->sandbox_mode == SANDBOX_ON ? SANDBOX_ON : SANDBOX_MISSING;
    Unpacking job = {
        .runner = runner,
        .arena = arena,
        .path = path,
        .sandbox = {.mode = mode, .folder = runner_make_folder(runner, arena), .limits = limits},
        .folder = runner_make_folder(runner, arena),
        .losses.arena = arena};

    FolderUse use;
    bool is_unpacked = unpack(&job) && folder_measure(job.folder, &use);
    StepEnd end = runner_end_step(runner, arena);
    folder_remove(job.sandbox.folder);
    if (is_unpacked)
        return (Unpacked){.folder = job.folder,
                          .size = use.size,
                          .losses = (const void *)job.losses.data,
                          .loss_count = job.losses.size / sizeof(Loss)};

    folder_remove(job.folder);
    if (!job.reason)
        job.reason = string_printf(arena, "cannot be unpacked. %s", end.reason ? end.reason : "");
    return (Unpacked){.reason = job.reason};
}
