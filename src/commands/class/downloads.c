#include "commands/class/downloads.h"

#include "base/decimal.h"
#include "base/disk.h"

#include <regex.h>
#include <stdlib.h>
#include <sys/stat.h>

// An entry's name is the student's name, then what `pattern` matches, then the file's own name.
typedef struct {
    const char *name;
    const char *pattern;
    size_t id;      // the group of the pattern that ends the student's name; or 0
    size_t attempt; // the group that tells when it was handed in; or 0
    bool has_no_digit_in_name;
    bool starts_with_task;    // whose name all the entries then share
    bool numbers_later_files; // as in "main-1.c"
} Form;

static const Form FORMS[] = {
    // Ada Lovelace_101_assignsubmission_file_main.c
    {"Moodle", "(_[0-9]+)_assignsubmission_(file|onlinetext)(_|$)", .id = 1},
    // HW 3_ada_attempt_2026-12-07-10-00-00_main.c, and a receipt that has no name of its own
    {"Blackboard", "_attempt_([0-9]{4}(-[0-9]{2}){5})(_|\\.txt$)", .attempt = 1,
     .starts_with_task = true},
    // lovelaceada_LATE_1001_5002_sweep-1.py
    {"Canvas", "(_LATE)?(_[0-9]{4,})_[0-9]{4,}_", .id = 2, .has_no_digit_in_name = true,
     .numbers_later_files = true},
};

static const char *group_of(Arena *arena, const char *name, const regmatch_t *groups,
                            size_t index) {
    return index > 0 ? string_of(arena, span_between(name + groups[index].rm_so,
                                                     name + groups[index].rm_eo))
                     : "";
}

// Leaves the entry as it is if its name has another form.
static bool read_name(Arena *arena, const Form *form, const regex_t *pattern, Entry *entry) {
    const char *name = entry->upload.shown;
    regmatch_t groups[4];
    if (regexec(pattern, name, COUNT_OF(groups), groups, 0) != 0 || groups->rm_so == 0 ||
        (form->has_no_digit_in_name && strcspn(name, "0123456789") < (size_t)groups->rm_so))
        return false;
    entry->student = string_printf(arena, "%.*s%s", groups->rm_so, name,
                                   group_of(arena, name, groups, form->id));
    entry->attempt = group_of(arena, name, groups, form->attempt);
    entry->upload.own_name = entry->is_folder ? NULL : name + groups->rm_eo;
    return true;
}

// Counts the entries that have the form. It changes them only if `applies`.
static size_t match_form(Arena *arena, const Form *form, Entry *entries, size_t count,
                         bool applies) {
    regex_t pattern;
    size_t matches = 0;
    if (regcomp(&pattern, form->pattern, REG_EXTENDED) != 0)
        return 0;
    for (Entry *entry = entries; entry < entries + count; entry++) {
        Entry copy = *entry;
        matches += read_name(arena, form, &pattern, applies ? entry : &copy);
    }
    regfree(&pattern);
    return matches;
}

static const Form *form_of(Arena *arena, Entry *entries, size_t count) {
    for (const Form *form = FORMS; form < FORMS + COUNT_OF(FORMS); form++)
        if (2 * match_form(arena, form, entries, count, false) > count)
            return form;
    return NULL;
}

bool is_download_name(Arena *arena, const char *name) {
    return form_of(arena, &(Entry){.upload.shown = name}, 1) != NULL;
}

static int by_student(const void *one, const void *other) {
    const Entry *a = one;
    const Entry *b = other;
    int order =
        a->student && b->student ? strcmp(a->student, b->student) : !a->student - !b->student;
    return order != 0 ? order : strcmp(a->upload.shown, b->upload.shown);
}

void entries_sort(Entry *entries, size_t count) {
    qsort(entries, count, sizeof *entries, by_student);
}

size_t entries_count_own(const Entry *entries, size_t count) {
    size_t own = 1;
    while (own < count && entries[own].student &&
           strcmp(entries[own].student, entries->student) == 0)
        own++;
    return own;
}

// Up to a "_", and never a whole name.
static void drop_shared_start(Entry *entries, size_t count) {
    Span shared = {0};
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        if (!entry->attempt)
            continue;
        shared = shared.data ? shared : span_of(entry->student);
        while (shared.size > 0 &&
               (span_end(shared)[-1] != '_' || shared.size >= strlen(entry->student) ||
                strncmp(entry->student, shared.data, shared.size) != 0))
            shared.size--;
    }
    for (Entry *entry = entries; entry < entries + count; entry++)
        entry->student += entry->attempt ? shared.size : 0;
}

// A receipt stays only if there is nothing else, so that its student still gets a row.
static void keep_last_attempt(Entry *own, size_t count) {
    const char *last = "";
    size_t kept = count;
    for (const Entry *entry = own; entry < own + count; entry++)
        last = entry->attempt && strcmp(entry->attempt, last) > 0 ? entry->attempt : last;
    for (Entry *entry = own; entry < own + count; entry++) {
        bool is_receipt = entry->upload.own_name && !*entry->upload.own_name;
        if (entry->attempt && (strcmp(entry->attempt, last) != 0 || (is_receipt && kept > 1))) {
            entry->student = NULL;
            kept--;
        }
    }
}

// The size of "main" in "main-1.c", or 0 if the name has no such number.
static size_t size_before_number(const char *name, const char *ending) {
    const char *digits = ending;
    while (digits > name && is_digit(digits[-1]))
        digits--;
    return digits < ending && digits > name && digits[-1] == '-' ? (size_t)(digits - 1 - name) : 0;
}

static const char *without_number(Arena *arena, const char *name, Span texts) {
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : name + strlen(name);
    size_t size = size_before_number(name, ending);
    const char *stem = string_of(arena, span_between(name, ending));
    bool is_kept = size == 0 || span_find(texts, name) ||
                   span_find(texts, string_printf(arena, "%s\"", stem)) ||
                   span_find(texts, string_printf(arena, "%s'", stem));
    return is_kept ? name : string_printf(arena, "%.*s%s", (int)size, name, ending);
}

// Of the files that are small enough to be sources.
static Buffer read_texts(Arena *arena, const Entry *own, size_t count) {
    Buffer texts = {.arena = arena};
    struct stat file;
    for (const Entry *entry = own; entry < own + count; entry++)
        if (entry->upload.path && stat(entry->upload.path, &file) == 0 && S_ISREG(file.st_mode) &&
            file.st_size < MEBIBYTE && !path_read(entry->upload.path, &texts))
            continue; // the student's row tells of it
    return texts;
}

// A number stays if a source mentions the longer name, or if two files would have one name.
static void drop_numbers(Arena *arena, Entry *own, size_t count) {
    const char **names = (const char **)arena_alloc(arena, count * sizeof *names);
    if (!names)
        return;
    Buffer texts = read_texts(arena, own, count);
    for (size_t i = 0; i < count; i++)
        names[i] = without_number(arena, own[i].upload.own_name ? own[i].upload.own_name : "",
                                  buffer_span(&texts));
    for (size_t i = 0; i < count; i++) {
        size_t namesakes = 0;
        for (size_t j = 0; j < count; j++)
            namesakes += strcmp(names[i], names[j]) == 0;
        if (own[i].upload.own_name && namesakes == 1)
            own[i].upload.own_name = names[i];
    }
    arena_free(arena, texts.data, texts.capacity);
}

const char *download_apply(Arena *arena, Entry *entries, size_t count) {
    const Form *form = form_of(arena, entries, count);
    if (!form)
        return NULL;
    match_form(arena, form, entries, count, true);
    if (form->starts_with_task)
        drop_shared_start(entries, count);
    entries_sort(entries, count);
    for (size_t first = 0, own; first < count; first += own) {
        own = entries_count_own(entries + first, count - first);
        if (form->attempt)
            keep_last_attempt(entries + first, own);
        if (form->numbers_later_files)
            drop_numbers(arena, entries + first, own);
    }
    return form->name;
}
