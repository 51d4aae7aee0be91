#include "commands/class/zip_files.h"

#include "base/checksum.h"
#include "base/disk.h"

#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

bool leads_outside(const char *name) {
    for (Span rest = span_of(name); rest.size > 0; rest = span_after(rest, "/"))
        if (span_is(span_before(rest, "/"), ".."))
            return true;
    return false;
}

// Each as an entry whose name is its whole path.
static ZipEntries files_in(Arena *arena, const char *folder) {
    Buffer files = {.arena = arena};
    FTS *walk = fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (!walk)
        return (ZipEntries){0};

    for (const FTSENT *found; (found = fts_read(walk));) {
        Span bytes;
        if (found->fts_info != FTS_F || !path_map(found->fts_path, &bytes))
            continue;

        ZipEntry file = {.name = string_of(arena, span_of(found->fts_path)),
                         .size = bytes.size,
                         .crc = crc32_of(bytes)};
        ITEMS_ADD(&files, file);
        path_unmap(bytes);
    }

    fts_close(walk);
    return (ZipEntries){(void *)files.data, files.size / sizeof(ZipEntry)};
}

static int compare_content(const ZipEntry *a, const ZipEntry *b) {
    if (a->size != b->size)
        return a->size < b->size ? -1 : 1;
    return (a->crc > b->crc) - (a->crc < b->crc);
}

static int by_content_and_name(const void *one, const void *other) {
    const ZipEntry *a = one;
    const ZipEntry *b = other;
    int order = compare_content(a, b);
    return order != 0 ? order : strcmp(a->name, b->name);
}

static void sort(ZipEntries list) {
    if (list.entries)
        qsort(list.entries, list.count, sizeof(ZipEntry), by_content_and_name);
}

// Takes the file that has the entry's content from a sorted list, and drops those before it.
static const char *take_file_of(const ZipEntry *entry, ZipEntries *files) {
    while (files->count > 0 && compare_content(files->entries, entry) <= 0) {
        const ZipEntry *file = files->entries++;
        files->count--;
        if (compare_content(file, entry) == 0)
            return file->name;
    }
    return NULL;
}

// uvad follows no link, so a link needs no real target. With this one, nothing can lie below it.
static bool place(const ZipEntry *entry, const char *path, ZipEntries *files) {
    if (entry->is_locked || leads_outside(entry->name) || !make_parents(path))
        return false;
    if (span_ends_with(span_of(path), "/"))
        return true;
    if (entry->is_link)
        return symlink("/dev/null", path) == 0;

    const char *file = take_file_of(entry, files);
    return file && rename(file, path) == 0;
}

void zip_place_files(Arena *arena, const char *tools_folder, const char *folder,
                     ZipEntries *wanted) {
    ZipEntries files = files_in(arena, tools_folder);
    sort(files);
    sort(*wanted);

    size_t left = 0;
    for (const ZipEntry *entry = wanted->entries; entry < wanted->entries + wanted->count; entry++)
        if (!place(entry, path_join(arena, folder, entry->name), &files))
            wanted->entries[left++] = *entry;
    wanted->count = left;
}
