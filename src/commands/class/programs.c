#include "commands/class/programs.h"

#include "commands/languages/language.h"

#include <stdlib.h>

typedef struct {
    const File *first;
    const File *end;
} Files;

static size_t count_folders(const char *path) {
    size_t count = 0;
    for (; *path; path++)
        count += *path == '/';
    return count;
}

static int nearest_the_top(const void *one, const void *other) {
    const File *a = one;
    const File *b = other;
    int deeper = (int)count_folders(a->name) - (int)count_folders(b->name);
    return deeper != 0 ? deeper : strcmp(a->name, b->name);
}

static bool is_native(const File *file) {
    return file->rank <= RANK_HELPER && language_of(file->path)->native;
}

// Of C and C++, the text only hints at whether a source has a main. Its build finds out.
static bool may_help(const File *file, const File *program) {
    if (file == program || file->tree.folder != program->tree.folder)
        return false;
    return file->rank == RANK_HELPER || (is_native(file) && is_native(program));
}

static size_t count_shared_folders(const char *one, const char *other) {
    size_t count = 0;
    for (; *one && *one == *other; one++, other++)
        count += *one == '/';
    return count;
}

// Those below the program's folder come first, then those below the folder above, and so on. Where
// each version has a folder, each thus gets its own.
static Strings helpers_of(Arena *arena, Files files, const File *program) {
    Buffer helpers = {.arena = arena};
    size_t depth = count_folders(program->path);

    for (size_t up = 0; up <= depth; up++)
        for (const File *file = files.first; file < files.end; file++)
            if (may_help(file, program) &&
                count_shared_folders(file->path, program->path) == depth - up)
                strings_add(&helpers, file->path);

    return helpers.size > 0 ? strings_of(&helpers) : NULL;
}

static Sources sources_of(Arena *arena, Files files, const File *program) {
    Buffer copied = {.arena = arena};
    for (const File *file = files.first; file < files.end; file++) {
        bool is_in_tree = file->tree.folder == program->tree.folder;
        bool may_be_needed = !file->is_of_tool || program->is_of_tool;
        if (is_in_tree && may_be_needed && file->is_copied)
            strings_add(&copied, file->path);
    }

    return (Sources){.folder = program->tree.folder,
                     .shown = program->tree.shown,
                     .main = program->path,
                     .name = program->name,
                     .seems_helper = program->rank == RANK_HELPER,
                     .helpers = helpers_of(arena, files, program),
                     .files = strings_of(&copied)};
}

static bool is_selected(Selection selection, const File *file) {
    return !file->is_handout && selection_takes_name(selection, file->path);
}

// A student who kept only the handout and its helpers has no program.
static Rank rank_of_programs(Selection selection, Files files) {
    Rank best = RANK_OF_A_TOOL;

    for (const File *file = files.first; file < files.end; file++) {
        bool counts = file->is_handout || is_selected(selection, file);
        if (counts && file->rank < best)
            best = file->rank;
    }
    return best;
}

static void add_program(Programs *programs, Arena *arena, Files files, const File *program) {
    if (programs->count < MAX_PROGRAMS)
        programs->items[programs->count++] = sources_of(arena, files, program);
}

Programs programs_among(Buffer *found, Selection selection, bool is_leetcode) {
    Programs programs = {0};
    size_t count = found->size / sizeof(File);
    if (count == 0)
        return programs;

    qsort(found->data, count, sizeof(File), nearest_the_top);
    Files files = {.first = (const void *)found->data};
    files.end = files.first + count;

    Rank rank = rank_of_programs(selection, files);
    for (const File *file = files.first; file < files.end; file++) {
        if (file->rank == rank && is_selected(selection, file)) {
            add_program(&programs, found->arena, files, file);
            programs.count_found++;
        }
    }
    if (rank != RANK_PROGRAM || programs.count == 0 || is_leetcode)
        return programs;

    // A macro or an included file may give these a main that their text does not show.
    for (const File *file = files.first; file < files.end; file++)
        if (file->rank == RANK_HELPER && is_native(file) && is_selected(selection, file))
            add_program(&programs, found->arena, files, file);
    return programs;
}
