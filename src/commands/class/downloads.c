#include "commands/class/downloads.h"

#include "base/decimal.h"
#include "base/disk.h"

#include <regex.h>
#include <stdlib.h>
#include <sys/stat.h>

static const Platform MOODLE = {.name = "Moodle"};
static const Platform BLACKBOARD = {
    .name = "Blackboard", .starts_with_task = true, .has_attempts = true};
static const Platform CANVAS = {
    .name = "Canvas", .numbers_later_files = true, .has_lookalikes = true};

static const Platform *const PLATFORMS[] = {&MOODLE, &BLACKBOARD, &CANVAS};

// An entry's name is the student's name, then what `pattern` matches, then the file's own name.
// Each number is that of a group in the pattern, or 0.
typedef struct {
    const Platform *platform;
    const char *pattern;
    size_t id;      // it ends the student's name
    size_t attempt; // it tells when the file was handed in
    size_t word;    // it is the same in each entry of a download
} Form;

// Of a platform's forms, the first that fits an entry counts.
static const Form FORMS[] = {
    // Ada Lovelace_101_assignsubmission_file_main.c
    {&MOODLE, "(_[0-9]+)_assignsubmission_(file|onlinetext)(_|$)", .id = 1},
    // HW 3_ada_attempt_2026-12-07-10-00-00_main.c, with "attempt" in any language; and a receipt
    // that has no name of its own
    {&BLACKBOARD, "_([^_]+)_([0-9]{4}(-[0-9]{2}){5})(_|\\.txt$)", .word = 1, .attempt = 2},
    // LATE_anon_aB3xQ_900001_main.py
    {&CANVAS, "^(LATE_)?(anon_[[:alnum:]]+)_([0-9]+_|(text|link)\\.html$)", .id = 2},
    // lovelace_ada41001_question_770001_900001_main.py
    {&CANVAS, "([0-9])_question_[0-9]+_[0-9]+_", .id = 1},
    // lovelaceada_LATE_1001_5002_sweep-1.py, and bob_41002_text.html
    {&CANVAS, "(_LATE)?(_[0-9]+)_([0-9]+_|(text|link)\\.html$)", .id = 2},
};

// One platform's reading of a class's entries.
typedef struct {
    Arena *arena;
    Entry *entries;
    size_t count;
    size_t matches;
    const char *word;
    bool has_other_word;
} NameReading;

static const char *group_of(Arena *arena, const char *name, const regmatch_t *groups,
                            size_t index) {
    if (index == 0)
        return "";
    return string_of(arena, span_between(name + groups[index].rm_so, name + groups[index].rm_eo));
}

// Leaves the entry as it is if its name has another form.
static void read_name(NameReading *reading, const Form *form, const regex_t *pattern,
                      Entry *entry) {
    Arena *arena = reading->arena;
    const char *name = entry->upload.shown;
    regmatch_t groups[3];
    if (entry->attempt || regexec(pattern, name, COUNT_OF(groups), groups, 0) != 0)
        return;

    const char *student = string_printf(arena, "%.*s%s", groups->rm_so, name,
                                        group_of(arena, name, groups, form->id));
    if (!*student)
        return;

    entry->student = student;
    entry->attempt = group_of(arena, name, groups, form->attempt);
    entry->upload.own_name = entry->is_folder ? NULL : name + groups->rm_eo;

    const char *word = group_of(arena, name, groups, form->word);
    reading->has_other_word |= reading->word && strcmp(word, reading->word) != 0;
    reading->word = word;
    reading->matches++;
}

static void read_names(NameReading *reading, const Form *form) {
    regex_t pattern;
    if (regcomp(&pattern, form->pattern, REG_EXTENDED) != 0)
        return;

    for (size_t i = 0; i < reading->count; i++)
        read_name(reading, form, &pattern, &reading->entries[i]);
    regfree(&pattern);
}

// Changes the entries only if it finds a platform.
static const Platform *read_as_download(Arena *arena, Entry *entries, size_t count) {
    Entry *copy = arena_alloc(arena, count * sizeof *copy);

    for (size_t i = 0; copy && i < COUNT_OF(PLATFORMS); i++) {
        NameReading reading = {.arena = arena, .entries = copy, .count = count};
        memcpy(copy, entries, count * sizeof *copy);
        for (const Form *form = FORMS; form < FORMS + COUNT_OF(FORMS); form++)
            if (form->platform == PLATFORMS[i])
                read_names(&reading, form);

        if (2 * reading.matches > count && !reading.has_other_word) {
            memcpy(entries, copy, count * sizeof *copy);
            return PLATFORMS[i];
        }
    }
    return NULL;
}

bool is_download_name(Arena *arena, const char *name) {
    return read_as_download(arena, &(Entry){.upload.shown = name}, 1) != NULL;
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

// Up to a "_", and never the whole name.
static bool is_start_of(Span start, const char *name) {
    if (!span_ends_with(start, "_") || start.size >= strlen(name))
        return false;
    return strncmp(name, start.data, start.size) == 0;
}

static void drop_shared_start(Entry *entries, size_t count) {
    Span shared = {0};

    for (const Entry *entry = entries; entry < entries + count; entry++) {
        if (!entry->attempt)
            continue;

        if (!shared.data)
            shared = span_of(entry->student);
        while (shared.size > 0 && !is_start_of(shared, entry->student))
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

// Canvas puts a number before the last ending, and before the endings next to it that start with a
// letter: add-1.inl.h, but add.2-1.h. From the ninth upload on, it puts a UUID there.
static const char LATER_UPLOAD[] = "-([0-9]+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})"
                                   "((\\.[[:alpha:]][^.]*)*\\.[^.]*)?$";

static bool is_mentioned(Arena *arena, const char *name, Span texts) {
    const char *ending = strrchr(name, '.');
    const char *stem = ending ? string_of(arena, span_between(name, ending)) : name;

    return span_find(texts, name) || span_find(texts, string_printf(arena, "%s\"", stem)) ||
           span_find(texts, string_printf(arena, "%s'", stem));
}

static const char *without_number(Arena *arena, const char *name, Span texts) {
    regex_t pattern;
    regmatch_t groups[2];
    if (regcomp(&pattern, LATER_UPLOAD, REG_EXTENDED) != 0)
        return name;

    bool has_number =
        regexec(&pattern, name, COUNT_OF(groups), groups, 0) == 0 && groups->rm_so > 0;
    regfree(&pattern);
    if (!has_number || is_mentioned(arena, name, texts))
        return name;
    return string_printf(arena, "%.*s%s", groups->rm_so, name, name + groups[1].rm_eo);
}

static bool may_be_source(const char *path) {
    struct stat file;
    if (!path || stat(path, &file) != 0)
        return false;
    return S_ISREG(file.st_mode) && file.st_size < MEBIBYTE;
}

static Buffer read_texts(Arena *arena, const Entry *own, size_t count) {
    Buffer texts = {.arena = arena};
    for (const Entry *entry = own; entry < own + count; entry++)
        if (may_be_source(entry->upload.path) && !path_read(entry->upload.path, &texts))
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

const Platform *download_apply(Arena *arena, Entry *entries, size_t count) {
    const Platform *platform = read_as_download(arena, entries, count);
    if (!platform)
        return NULL;

    if (platform->starts_with_task)
        drop_shared_start(entries, count);
    entries_sort(entries, count);

    for (size_t first = 0, own; first < count; first += own) {
        own = entries_count_own(entries + first, count - first);
        if (platform->numbers_later_files)
            drop_numbers(arena, entries + first, own);
        if (platform->has_attempts)
            keep_last_attempt(entries + first, own);
    }
    return platform;
}
