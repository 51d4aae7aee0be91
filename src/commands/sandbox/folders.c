#include "commands/sandbox/folders.h"

#include <errno.h>
#include <fts.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

const char *temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : P_tmpdir;
}

const char *folder_make(Arena *arena, const char *parent) {
    char real[PATH_MAX];
    if (!realpath(parent, real))
        return NULL;

    Buffer path = {.arena = arena};
    buffer_printf(&path, "%s/uvad-XXXXXX", real);
    return buffer_span(&path).size > 0 ? mkdtemp(path.data) : NULL;
}

typedef void (*Visitor)(FTS *walk, FTSENT *entry, void *state);

// Visits all that is below the folder, and each folder both before and after what it holds. A
// folder is unlocked first, since a program can make one that nobody may open. A running program
// may remove a file at any time, and that is no error.
static bool walk_below(const char *folder, Visitor visit, void *state) {
    FTS *walk = fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_XDEV, NULL);
    if (!walk)
        return false;

    int error = 0;
    for (FTSENT *entry; errno = 0, (entry = fts_read(walk));) {
        int kind = entry->fts_info;
        if (kind == FTS_D && (entry->fts_statp->st_mode & S_IRWXU) != S_IRWXU)
            lchmod(entry->fts_accpath, S_IRWXU);
        if ((kind == FTS_DNR || kind == FTS_NS || kind == FTS_ERR) && entry->fts_errno != ENOENT)
            error = entry->fts_errno;
        if (entry->fts_level > 0)
            visit(walk, entry, state);
    }

    error = errno != 0 && errno != ENOENT ? errno : error;
    fts_close(walk);
    errno = error;
    return error == 0;
}

static void count_entry(FTS *walk, FTSENT *entry, void *state) {
    FolderUse *use = state;
    size_t size = entry->fts_info == FTS_F ? (size_t)entry->fts_statp->st_size : 0;
    use->largest_file = size > use->largest_file ? size : use->largest_file;
    use->size += size;
    use->count += entry->fts_info != FTS_DP;
}

bool folder_measure(const char *folder, FolderUse *use) {
    *use = (FolderUse){0};
    return walk_below(folder, count_entry, use);
}

static void unlock_entry(FTS *walk, FTSENT *entry, void *unused) {
    if (entry->fts_info == FTS_F && !(entry->fts_statp->st_mode & S_IRUSR))
        lchmod(entry->fts_accpath, S_IRUSR);
}

void folder_unlock(const char *folder) {
    walk_below(folder, unlock_entry, NULL);
}

typedef struct {
    const char *top;
    size_t removed;
    size_t left;
} Removal;

// A walk cannot go to any depth, so a deep folder moves to the top, for the next walk.
static void remove_entry(FTS *walk, FTSENT *entry, void *state) {
    enum { MAX_DEPTH = 64 };
    Removal *removal = state;
    char place[PATH_MAX];

    if (entry->fts_info != FTS_D) {
        bool is_gone = remove(entry->fts_accpath) == 0;
        removal->removed += is_gone;
        removal->left += !is_gone;
    } else if (entry->fts_level == MAX_DEPTH) {
        snprintf(place, sizeof place, "%s/deep-XXXXXX", removal->top);
        removal->removed += mkdtemp(place) && rename(entry->fts_accpath, place) == 0;
        removal->left++;
        fts_set(walk, entry, FTS_SKIP);
    }
}

bool folder_empty(const char *folder) {
    for (;;) {
        Removal removal = {.top = folder};
        if (walk_below(folder, remove_entry, &removal) && removal.left == 0)
            return true;
        if (removal.removed == 0)
            return false;
    }
}

void folder_remove(const char *folder) {
    if (folder && folder_empty(folder))
        rmdir(folder);
}

size_t folder_free_space(const char *folder) {
    struct statvfs disk;
    if (statvfs(folder, &disk) != 0 || disk.f_blocks == 0)
        return SIZE_MAX;
    return disk.f_files > 0 && disk.f_favail == 0 ? 0 : disk.f_bavail * disk.f_frsize;
}
