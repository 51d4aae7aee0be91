// Walks a student's folders, and the archives in them, as trees of files. Each source gets a rank
// from its place and its text, and programs.h then says which of them are the programs.
#include "commands/class/submission.h"

#include "base/disk.h"
#include "codec/encoding.h"
#include "commands/class/archive.h"
#include "commands/languages/language.h"

#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_NESTING = 3, MAX_FILE_SIZE = 16 * MEBIBYTE };

// For one student, with all the archives that are nested.
static const FolderUse LIMITS = {
    .largest_file = (size_t)256 * MEBIBYTE, .size = (size_t)256 * MEBIBYTE, .count = 20000};

static const char TOOL_FOLDERS[] =
    "@(venv|env|node_modules|site-packages|__pycache__|CMakeFiles|cmake-build-*)";

typedef struct {
    Submission *submission;
    Buffer trees; // those that are walked add more
    Buffer files;
    FolderUse used;
} Search;

bool is_hidden_name(const char *name) {
    return *name == '.' || strcmp(name, "__MACOSX") == 0;
}

static void refuse(Submission *submission, const char *shown, const char *reason) {
    if (submission->refusal)
        return;
    submission->refused = shown;
    submission->refusal = string_printf(submission->arena, "%s %s", shown, reason);
}

static void refuse_unreadable(Submission *submission, const char *shown, int error) {
    refuse(submission, shown,
           string_printf(submission->arena, "cannot be read: %s.", strerror(error)));
}

static void refuse_loss(Submission *submission, const char *shown, const char *error) {
    refuse(submission, shown,
           string_printf(submission->arena, "could not be unpacked whole (%s).", error));
}

static void add_program(Submission *submission, Sources sources) {
    const Language *language = language_of(sources.main);
    if (language && tool_is_missing(language))
        strings_add(&submission->missing, language->package);
    if (submission->count < MAX_PROGRAMS)
        submission->programs[submission->count++] = sources;
}

// `inside` is how its files are to be shown and named.
static void add_archive(Search *search, const char *path, const char *shown, Tree inside) {
    Submission *submission = search->submission;
    Unpacked unpacked = {.reason =
                             "lies in three other archives, and only three levels are unpacked."};

    archive_list_missing(path, &submission->missing);
    if (inside.nesting <= MAX_NESTING)
        unpacked = archive_unpack(submission->runner, submission->arena, path, LIMITS);
    if (!unpacked.folder) {
        refuse(submission, shown, unpacked.reason);
        return;
    }
    if (unpacked.loss_count > 0)
        refuse_loss(submission, shown, unpacked.losses->words);

    strings_add(&submission->folders, unpacked.folder);
    search->used.size += unpacked.size;
    inside.folder = unpacked.folder;
    inside.shown = string_printf(submission->arena, "%s/", shown);
    ITEMS_ADD(&search->trees, inside);
}

static bool lies_in_tool_folder(const FTSENT *entry) {
    for (entry = entry->fts_parent; entry->fts_level > 0; entry = entry->fts_parent)
        if (fnmatch(TOOL_FOLDERS, entry->fts_name, FNM_EXTMATCH | FNM_CASEFOLD) == 0)
            return true;
    return false;
}

// A source that cannot be read counts as a program, whose build then says so.
static bool can_start(const Submission *submission, const char *path) {
    const Language *language = language_of(path);
    Buffer bytes = {.arena = submission->arena};
    if (!path_read(path, &bytes))
        return true;

    Span text = decode(submission->arena, buffer_span(&bytes)).text;
    if (submission->function)
        return span_find(text, submission->function) != NULL;
    return language->can_start ? language->can_start(text) : !is_blank(text);
}

static Rank rank_of(const Submission *submission, const File *file, const char *real_path) {
    if (!file->is_copied || !language_of(file->path))
        return RANK_NO_SOURCE;
    if (file->is_of_tool)
        return RANK_OF_A_TOOL;
    return can_start(submission, real_path) ? RANK_PROGRAM : RANK_HELPER;
}

static void add_file(Search *search, Tree tree, const FTSENT *entry) {
    Submission *submission = search->submission;
    Arena *arena = submission->arena;
    size_t size = (size_t)entry->fts_statp->st_size;
    const char *path = string_of(arena, span_of(entry->fts_path + strlen(tree.folder) + 1));
    const char *shown = string_printf(arena, "%s%s", tree.shown, path);
    File file = {.tree = tree,
                 .path = path,
                 .name = string_printf(arena, "%s%s", tree.name, path),
                 .is_of_tool = lies_in_tool_folder(entry),
                 .is_copied = entry->fts_info == FTS_F && size <= MAX_FILE_SIZE};

    bool is_own = entry->fts_info == FTS_F && !file.is_of_tool;
    if (is_own && is_archive_name(path)) {
        Tree inside = {.name = string_printf(arena, "%s/", file.name), .nesting = tree.nesting + 1};
        add_archive(search, entry->fts_path, shown, inside);
        return;
    }
    if (is_own && !file.is_copied && language_of(path))
        refuse(submission, shown, "is too large: the limit for a source is 16 MiB.");

    file.rank = rank_of(submission, &file, entry->fts_path);
    if (file.rank != RANK_NO_SOURCE)
        file.is_handout = selection_has_handout(submission->selection, arena, entry->fts_path);
    ITEMS_ADD(&search->files, file);
    if (file.is_of_tool)
        return;

    const char *remark = file.is_handout ? " (which was handed out)" : "";
    if (entry->fts_info == FTS_SL)
        remark = " (a link, which is never followed)";
    strings_add(&submission->files, string_printf(arena, "%s%s", file.name, remark));

    search->used.count++;
    if (file.is_copied && tree.nesting == 0)
        search->used.size += size;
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

    for (FTSENT *entry; walk && is_within_limits(search) && (errno = 0, entry = fts_read(walk));) {
        int kind = entry->fts_info;
        if (entry->fts_level > 0 && is_hidden_name(entry->fts_name))
            fts_set(walk, entry, FTS_SKIP);
        else if (tree.is_of_links && kind == FTS_SL)
            fts_set(walk, entry, FTS_FOLLOW);
        else if (kind == FTS_DNR || kind == FTS_NS || kind == FTS_ERR)
            refuse_unreadable(submission,
                              string_printf(submission->arena, "%s%s", tree.shown,
                                            entry->fts_level > 0 ? entry->fts_name : ""),
                              entry->fts_errno);
        else if (kind != FTS_D && kind != FTS_DP)
            add_file(search, tree, entry);
    }

    if (errno != 0 && is_within_limits(search))
        refuse_unreadable(submission, tree.shown, errno);
    if (walk)
        fts_close(walk);
}

static void add_programs(Submission *submission, Buffer *files) {
    Programs programs = programs_among(files, submission->selection, submission->function != NULL);
    submission->count_found = programs.count_found;
    for (size_t i = 0; i < programs.count; i++)
        add_program(submission, programs.items[i]);
}

const char *submission_list_files(Submission *submission, const char *except) {
    enum { MAX_LISTED = 5 };
    Buffer text = {.arena = submission->arena};
    size_t count = 0;

    for (Strings name = strings_of(&submission->files); *name; name++)
        if (strcmp(*name, except) != 0 && count++ < MAX_LISTED)
            buffer_printf(&text, "%s%s", count > 1 ? ", " : "", *name);
    if (count > MAX_LISTED)
        buffer_printf(&text, " and %zu more", count - MAX_LISTED);
    return buffer_span(&text).data;
}

static void open_lists(Submission *submission) {
    submission->files.arena = submission->missing.arena = submission->folders.arena =
        submission->arena;
}

void submission_open_file(Submission *submission, const char *path, const char *shown,
                          bool stays_in_place) {
    Arena *arena = submission->arena;
    char folder[PATH_MAX];
    open_lists(submission);

    if (!realpath(string_printf(arena, "%s.", string_of(arena, folder_of(path))), folder)) {
        refuse_unreadable(submission, shown, errno);
        return;
    }
    if (selection_has_handout(submission->selection, arena, path)) {
        refuse(submission, shown, "is the solution that was handed out.");
        return;
    }

    Buffer alone = {.arena = arena};
    strings_add(&alone, basename(path));
    stays_in_place &= sandbox_can_read(path_join(arena, folder, basename(path)));
    add_program(submission, (Sources){.folder = string_of(arena, span_of(folder)),
                                      .shown = string_of(arena, folder_of(shown)),
                                      .main = basename(path),
                                      .name = "",
                                      .files = stays_in_place ? NULL : strings_of(&alone)});
}

// Two files may have had one name. The second then keeps the name that it came with.
static void add_link(Search *search, Tree *links, const Upload *upload, const char *real) {
    Submission *submission = search->submission;
    Arena *arena = submission->arena;
    if (!links->folder && (links->folder = folder_make(arena, submission->runner->parent_folder))) {
        strings_add(&submission->folders, links->folder);
        ITEMS_ADD(&search->trees, *links);
    }

    if (!links->folder ||
        (symlink(real, path_join(arena, links->folder, upload->own_name)) != 0 &&
         symlink(real, path_join(arena, links->folder, basename(upload->path))) != 0))
        refuse_unreadable(submission, upload->shown, errno);
}

static void add_upload(Search *search, Tree *links, const Upload *upload) {
    Submission *submission = search->submission;
    Arena *arena = submission->arena;
    char real[PATH_MAX];
    struct stat file;

    if (upload->loss) {
        refuse_loss(submission, upload->shown, upload->loss);
    } else if (!realpath(upload->path, real) || stat(real, &file) != 0) {
        refuse_unreadable(submission, upload->shown, errno);
    } else if (S_ISDIR(file.st_mode)) {
        Tree tree = {.folder = string_of(arena, span_of(real)),
                     .shown = path_join(arena, upload->shown, ""),
                     .name = ""};
        ITEMS_ADD(&search->trees, tree);
    } else if (upload->own_name) {
        add_link(search, links, upload, real);
    } else if (S_ISREG(file.st_mode) && is_archive_name(upload->path)) {
        add_archive(search, upload->path, upload->shown, (Tree){.name = "", .nesting = 1});
    } else if (S_ISREG(file.st_mode) && language_of(upload->path)) {
        submission_open_file(submission, upload->path, upload->shown, false);
    } else {
        refuse(submission, upload->shown,
               string_printf(arena, "is no source that uvad can run. The name of one ends in %s.",
                             source_endings().text));
    }
}

static const char *why_no_program(Submission *submission) {
    Selection selection = submission->selection;
    const char *files = submission_list_files(submission, "");
    if (!*files)
        return "is empty.";

    if (selection.pattern)
        return string_printf(submission->arena,
                             "holds no program that --program %s takes, only %s.",
                             selection.pattern, files);
    return string_printf(
        submission->arena, "holds no %s, only %s.",
        selection.handout_count > 0 ? "program of its own" : "source that uvad can run", files);
}

void submission_open(Submission *submission, const Upload *uploads, size_t count,
                     const char *shown) {
    Arena *arena = submission->arena;
    Search search = {.submission = submission, .trees.arena = arena, .files.arena = arena};
    Tree links = {.shown = path_join(arena, shown, ""), .name = "", .is_of_links = true};
    open_lists(submission);

    for (const Upload *upload = uploads; upload < uploads + count; upload++)
        add_upload(&search, &links, upload);
    for (size_t i = 0; i < search.trees.size / sizeof(Tree); i++)
        walk_tree(&search, ((const Tree *)(const void *)search.trees.data)[i]);

    if (is_within_limits(&search))
        add_programs(submission, &search.files);
    else
        refuse(submission, shown, "is too large: the limit is 256 MiB and 20,000 files.");

    if (submission->count == 0)
        refuse(submission, shown, why_no_program(submission));
}

void submission_close(Submission *submission) {
    if (submission->folders.size > 0)
        for (Strings folder = strings_of(&submission->folders); *folder; folder++)
            folder_remove(*folder);
}
