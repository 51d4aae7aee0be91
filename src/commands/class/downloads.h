// The names that Moodle, Canvas and Blackboard give to the entries of a class.
#pragma once

#include "commands/class/submission.h"

// One entry of a class, and whose it is.
typedef struct {
    Upload upload;
    const char *student; // NULL for an entry that does not count, such as an earlier attempt
    const char *attempt; // when it was made, if its name says so; NULL if that has no form
    bool is_folder;
} Entry;

typedef struct {
    const char *name;
    bool starts_with_task;    // whose name all the entries then share
    bool has_attempts;        // of which only the last counts
    bool numbers_later_files; // as in "main-1.c"
    bool has_lookalikes;      // people give such names to files too
} Platform;

// Whether an entry of this name would have one of the forms.
bool is_download_name(Arena *arena, const char *name);

// Each entry starts as a student of its own name. If more than half of them have the forms of one
// platform, this gives them to their students, gives files their own names back, and returns the
// platform. Otherwise it returns NULL. The entries may be in another order afterwards.
const Platform *download_apply(Arena *arena, Entry *entries, size_t count);

// By student, and then by name. Those that do not count come last.
void entries_sort(Entry *entries, size_t count);

// How many of these sorted entries belong to the student of the first.
size_t entries_count_own(const Entry *entries, size_t count);
