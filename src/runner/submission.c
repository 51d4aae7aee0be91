#include "runner/submission.h"

#include "base/disk.h"
#include "codec/encoding.h"
#include "runner/archive.h"
#include "runner/languages/language.h"

#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MAX_NESTING = 3, MAX_FILE_SIZE = 16 * MEBIBYTE };

// For one student, with all the archives that are nested.
static const FolderUse LIMITS = {(size_t)256 * MEBIBYTE, (size_t)256 * MEBIBYTE, 20000};

#define TOOL_FOLDERS "venv|env|node_modules|site-packages|__pycache__|CMakeFiles|cmake-build-*"
#define OTHER_FOLDERS "test|tests|build"
#define TEST_FILES "test_*.py|*_test.py|*.test.js|*.spec.js"

// If a student has no program of one rank, the sources of the next count as programs.
typedef enum { RANK_PROGRAM, RANK_HELPER, RANK_TEST, RANK_OF_A_TOOL, RANK_NO_SOURCE } Rank;

// The student's own folder, or an archive that was unpacked.
typedef struct {
    const char *folder;
    const char *shown;
    size_t nesting;
} Tree;

typedef struct {
    Tree tree;
    const char *path; // within the tree
    Rank place;       // what its name and its folders make it
    Rank rank;
    bool is_copied;
    bool is_link;
    Span text; // of a source whose place is RANK_PROGRAM
} File;

typedef struct {
    Submission *submission;
    Buffer trees; // that are still to be walked
    Buffer files;
    FolderUse used;
} Search;

bool is_hidden_name(const char *name) {
    return *name == '.' || strcmp(name, "__MACOSX") == 0;
}

static void add_entry(Submission *submission, Entry entry) {
    if (submission->count < MAX_PROGRAMS)
        submission->entries[submission->count] = entry;
    submission->count++;
}

static void refuse(Submission *submission, const char *shown, const char *reason) {
    add_entry(submission, (Entry){{.shown = "", .main = shown},
                                  string_printf(submission->arena, "%s %s", shown, reason)});
}

static void refuse_unreadable(Submission *submission, const char *shown, int error) {
    refuse(submission, shown,
           string_printf(submission->arena, "cannot be read: %s.", strerror(error)));
}

static void add_archive(Search *search, const char *path, const char *shown, size_t nesting) {
    Submission *submission = search->submission;
    const char *reason = "lies in three other archives, and only three levels are unpacked.";
    const char *folder =
        nesting < MAX_NESTING
            ? archive_unpack(submission->runner, submission->arena, path, LIMITS, &reason)
            : NULL;
    if (!folder) {
        refuse(submission, shown, reason);
        return;
    }
    strings_add(&submission->unpacked, folder);
    search->used.size += folder_use(folder).size;
    Tree tree = {folder, string_printf(submission->arena, "%s/", shown), nesting + 1};
    ITEMS_ADD(&search->trees, tree);
}

static bool is_named(const FTSENT *entry, const char *pattern) {
    return fnmatch(pattern, entry->fts_name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

static Rank place_of(const FTSENT *entry) {
    Rank place = is_named(entry, "@(" TEST_FILES ")") ? RANK_TEST : RANK_PROGRAM;
    for (entry = entry->fts_parent; entry->fts_level > 0; entry = entry->fts_parent) {
        if (is_named(entry, "@(" TOOL_FOLDERS ")"))
            return RANK_OF_A_TOOL;
        place = is_named(entry, "@(" OTHER_FOLDERS ")") ? RANK_TEST : place;
    }
    return place;
}

// A source that cannot be read stays a program, whose build then says so.
static void rank_source(const Submission *submission, File *file, const char *path) {
    const Language *language = language_of(path);
    Buffer bytes = {.arena = submission->arena};
    Decoded decoded;
    if (!path_read(path, &bytes) || !decode(submission->arena, buffer_span(&bytes), &decoded))
        return;
    file->text = decoded.text;
    bool can_start = submission->function
                         ? span_find(file->text, submission->function) != NULL
                         : !language->can_start || language->can_start(file->path, file->text);
    file->rank = can_start ? RANK_PROGRAM : RANK_HELPER;
}

static void add_file(Search *search, Tree tree, const FTSENT *entry) {
    Submission *submission = search->submission;
    size_t size = (size_t)entry->fts_statp->st_size;
    File file = {tree,
                 string_of(submission->arena, span_of(entry->fts_path + strlen(tree.folder) + 1)),
                 .place = place_of(entry)};
    const char *shown = string_printf(submission->arena, "%s%s", tree.shown, file.path);
    bool is_own = entry->fts_info == FTS_F && file.place == RANK_PROGRAM;
    if (is_own && is_archive_name(file.path)) {
        add_archive(search, entry->fts_path, shown, tree.nesting);
        return;
    }
    file.is_link = entry->fts_info == FTS_SL;
    file.is_copied = entry->fts_info == FTS_F && size <= MAX_FILE_SIZE;
    file.rank = file.is_copied && language_of(file.path) ? file.place : RANK_NO_SOURCE;
    if (is_own && !file.is_copied && language_of(file.path))
        refuse(submission, shown, "is too large: the limit for a source is 16 MiB.");
    if (file.rank == RANK_PROGRAM)
        rank_source(submission, &file, entry->fts_path);
    search->used.size += is_own && file.is_copied && tree.nesting == 0 ? size : 0;
    search->used.count += file.place != RANK_OF_A_TOOL;
    ITEMS_ADD(&search->files, file);
}

static bool is_within_limits(const Search *search) {
    return search->used.size <= LIMITS.size && search->used.count <= LIMITS.count;
}

static int by_name(const FTSENT **one, const FTSENT **other) {
    return strcmp((*one)->fts_name, (*other)->fts_name);
}

static void walk_tree(Search *search, Tree tree) {
    Submission *submission = search->submission;
    FTS *walk =
        fts_open((char *[]){(char *)tree.folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, by_name);
    if (!walk)
        return;
    for (FTSENT *entry; is_within_limits(search) && (entry = fts_read(walk));) {
        if (entry->fts_level > 0 && is_hidden_name(entry->fts_name))
            fts_set(walk, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_NS ||
                 entry->fts_info == FTS_ERR)
            refuse_unreadable(submission,
                              string_printf(submission->arena, "%s%s", tree.shown,
                                            entry->fts_level > 0 ? entry->fts_name : ""),
                              entry->fts_errno);
        else if (entry->fts_info != FTS_D && entry->fts_info != FTS_DP)
            add_file(search, tree, entry);
    }
    fts_close(walk);
}

typedef struct {
    File *first;
    File *end;
} Files;

static bool are_together(const File *one, const File *other) {
    return one != other && one->tree.folder == other->tree.folder;
}

static bool is_imported(Files files, const File *file) {
    const Language *language = language_of(file->path);
    for (const File *other = files.first; language->imports && other < files.end; other++)
        if (are_together(file, other) && other->text.size > 0 &&
            language_of(other->path) == language && language->imports(other->text, file->path))
            return true;
    return false;
}

static bool lies_below(const File *file, const File *program) {
    Span folder = folder_of(program->path);
    return are_together(file, program) && strncmp(file->path, folder.data, folder.size) == 0;
}

// Where each version has a folder, each has its own helpers.
static bool is_helper_of(Files files, const File *file, const File *program) {
    if (file->rank != RANK_HELPER || program->rank != RANK_PROGRAM || !are_together(file, program))
        return false;
    size_t own_depth = lies_below(file, program) ? folder_of(program->path).size : 0;
    for (const File *other = files.first; other < files.end; other++)
        if (other->rank == RANK_PROGRAM && lies_below(file, other) &&
            folder_of(other->path).size > own_depth)
            return false;
    return true;
}

static void add_program(Submission *submission, Files files, const File *program) {
    Buffer helpers = {.arena = submission->arena};
    Buffer copied = {.arena = submission->arena};
    strings_add(&copied, program->path);
    for (const File *file = files.first; file < files.end && submission->count < MAX_PROGRAMS;
         file++) {
        if (is_helper_of(files, file, program))
            strings_add(&helpers, file->path);
        if (are_together(file, program) && file->is_copied && file->place <= program->place)
            strings_add(&copied, file->path);
    }
    add_entry(
        submission,
        (Entry){.sources = {program->tree.folder, program->tree.shown, program->path,
                            helpers.size > 0 ? strings_of(&helpers) : NULL, strings_of(&copied)}});
}

static void add_programs(Submission *submission, Files files) {
    Rank best = RANK_NO_SOURCE;
    for (File *file = files.first; file < files.end; file++) {
        if (file->rank == RANK_PROGRAM && is_imported(files, file))
            file->rank = RANK_HELPER;
        best = file->rank < best ? file->rank : best;
    }
    for (const File *file = files.first; file < files.end && best != RANK_NO_SOURCE; file++)
        if (file->rank == best)
            add_program(submission, files, file);
}

static const char *what_was_found(Arena *arena, Files files) {
    enum { MAX_LISTED = 5 };
    if (files.first == files.end)
        return "is empty.";
    Buffer text = {.arena = arena};
    buffer_append_text(&text, "holds no source that uvad can run, only");
    for (const File *file = files.first; file < files.end && file < files.first + MAX_LISTED;
         file++)
        buffer_printf(&text, "%s %s%s", file == files.first ? "" : ",", file->path,
                      file->is_link ? " (a link, which is never followed)" : "");
    if (files.end - files.first > MAX_LISTED)
        buffer_printf(&text, " and %td more", files.end - files.first - MAX_LISTED);
    buffer_append_text(&text, ".");
    return buffer_span(&text).data;
}

static void refuse_all(Submission *submission, const char *shown, const char *reason) {
    submission->count = 0;
    refuse(submission, shown, reason);
}

static void search_trees(Search *search, const char *shown) {
    Submission *submission = search->submission;
    for (size_t i = 0; i < search->trees.size / sizeof(Tree); i++)
        walk_tree(search, ((const Tree *)(const void *)search->trees.data)[i]);
    Files files = {(File *)(void *)search->files.data, (File *)(void *)search->files.data};
    if (files.first)
        files.end += search->files.size / sizeof(File);
    if (!is_within_limits(search)) {
        refuse_all(submission, shown, "is too large: the limit is 256 MiB and 20,000 files.");
        return;
    }
    add_programs(submission, files);
    if (submission->count == 0)
        refuse(submission, shown, what_was_found(submission->arena, files));
    if (submission->count > MAX_PROGRAMS)
        refuse_all(submission, shown,
                   string_printf(submission->arena, "holds %zu programs, and the limit is %d.",
                                 submission->count, MAX_PROGRAMS));
}

void submission_open_file(Submission *submission, const char *path, const char *shown,
                          bool stays_in_place) {
    Arena *arena = submission->arena;
    char folder[PATH_MAX];
    if (!realpath(string_printf(arena, "%s.", string_of(arena, folder_of(path))), folder)) {
        refuse_unreadable(submission, shown, errno);
        return;
    }
    Buffer alone = {.arena = arena};
    strings_add(&alone, basename(path));
    stays_in_place &= sandbox_can_read(string_printf(arena, "%s/%s", folder, basename(path)));
    add_entry(
        submission,
        (Entry){.sources = {string_of(arena, span_of(folder)), string_of(arena, folder_of(shown)),
                            basename(path), .files = stays_in_place ? NULL : strings_of(&alone)}});
}

void submission_open(Submission *submission, const char *path, const char *shown) {
    Arena *arena = submission->arena;
    Search search = {submission, .trees.arena = arena, .files.arena = arena};
    char real[PATH_MAX];
    struct stat file;
    submission->unpacked.arena = arena;
    if (!realpath(path, real) || stat(real, &file) != 0) {
        refuse_unreadable(submission, shown, errno);
    } else if (S_ISDIR(file.st_mode)) {
        Tree tree = {
            string_of(arena, span_of(real)),
            string_printf(arena, "%s%s", shown, span_ends_with(span_of(shown), "/") ? "" : "/"), 0};
        ITEMS_ADD(&search.trees, tree);
        search_trees(&search, shown);
    } else if (S_ISREG(file.st_mode) && is_archive_name(path)) {
        add_archive(&search, path, shown, 0);
        search_trees(&search, shown);
    } else if (S_ISREG(file.st_mode) && language_of(path)) {
        submission_open_file(submission, path, shown, false);
    } else {
        refuse(submission, shown,
               string_printf(arena, "is no source that uvad can run. The name of one ends in %s.",
                             source_endings().text));
    }
}

static void add_once(Buffer *packages, const char *package) {
    Strings known = strings_of(packages);
    while (*known && strcmp(*known, package) != 0)
        known++;
    if (!*known)
        strings_add(packages, package);
}

void submission_list_missing(const Submission *submission, Buffer *packages) {
    for (const Entry *entry = submission->entries; entry < submission->entries + submission->count;
         entry++) {
        const Language *language = language_of(entry->sources.main);
        if (entry->refusal && is_archive_name(entry->sources.main) && !archive_tool_is_installed())
            add_once(packages, ARCHIVE_PACKAGE);
        if (!entry->refusal && language && tool_is_missing(language))
            add_once(packages, language->package);
    }
}

void submission_close(Submission *submission) {
    if (submission->unpacked.size > 0)
        for (Strings folder = strings_of(&submission->unpacked); *folder; folder++)
            folder_remove(*folder);
}
