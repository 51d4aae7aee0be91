#include "runner/folders.h"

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

// Visits all that is below the folder, and each folder after what it holds. A folder is unlocked
// first, since a program can make one that nobody may open.
static void walk_below(const char *folder, void (*visit)(const FTSENT *entry, void *state),
                       void *state) {
    FTS *walk = fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_XDEV, NULL);
    if (!walk)
        return;
    for (const FTSENT *entry; (entry = fts_read(walk));) {
        if (entry->fts_info == FTS_D && (entry->fts_statp->st_mode & S_IRWXU) != S_IRWXU)
            lchmod(entry->fts_accpath, S_IRWXU);
        if (entry->fts_info != FTS_D && entry->fts_level > 0)
            visit(entry, state);
    }
    fts_close(walk);
}

static void count_entry(const FTSENT *entry, void *state) {
    FolderUse *use = state;
    size_t size = entry->fts_info == FTS_F ? (size_t)entry->fts_statp->st_size : 0;
    use->largest_file = size > use->largest_file ? size : use->largest_file;
    use->size += size;
    use->count++;
}

FolderUse folder_use(const char *folder) {
    FolderUse use = {0};
    walk_below(folder, count_entry, &use);
    return use;
}

static void unlock_entry(const FTSENT *entry, void *unused) {
    if (entry->fts_info == FTS_F && !(entry->fts_statp->st_mode & S_IRUSR))
        lchmod(entry->fts_accpath, S_IRUSR);
}

void folder_unlock(const char *folder) {
    walk_below(folder, unlock_entry, NULL);
}

static void remove_entry(const FTSENT *entry, void *are_all_gone) {
    *(bool *)are_all_gone &= remove(entry->fts_accpath) == 0;
}

bool folder_empty(const char *folder) {
    bool are_all_gone = true;
    walk_below(folder, remove_entry, &are_all_gone);
    return are_all_gone;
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
