#include "commands/class/class.h"

#include "base/disk.h"
#include "commands/class/archive.h"
#include "commands/languages/language.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static const FolderUse ARCHIVE_LIMITS = {
    .largest_file = (size_t)1024 * MEBIBYTE, .size = (size_t)4096 * MEBIBYTE, .count = 500000};

// The sheet and the folder for the reports of this very run may be in the class's folder.
static bool is_ours(const Class *class, const char *path) {
    return is_same_file(path, "/dev/stdout") || is_same_file(path, "/dev/stderr") ||
           (class->reports && is_same_file(path, class->reports));
}

static void add_entry(Class *class, const char *location, Upload upload, Buffer *entries) {
    struct stat file = {0};
    if (is_hidden_name(upload.shown))
        return;

    if (lstat(upload.path, &file) == 0 && S_ISLNK(file.st_mode)) {
        strings_add(&class->links, string_printf(class->arena, "%s%s", location, upload.shown));
    } else if (!is_ours(class, upload.path)) {
        Entry entry = {
            .upload = upload, .student = upload.shown, .is_folder = S_ISDIR(file.st_mode)};
        ITEMS_ADD(entries, entry);
    }
}

// `known_as` is the folder as the teacher knows it. `entries` may hold some already.
static bool read_folder(Class *class, const char *folder, const char *known_as, Buffer entries,
                        Group *group) {
    Arena *arena = class->arena;
    const char *location = path_join(arena, known_as, "");
    DIR *listing = opendir(folder);
    if (!listing)
        return fail_with(class->error, "Cannot read %s: %s.", known_as, strerror(errno));

    for (const struct dirent *found; (found = readdir(listing));) {
        const char *path = path_join(arena, folder, found->d_name);
        add_entry(class, location, (Upload){.path = path, .shown = basename(path)}, &entries);
    }
    closedir(listing);

    *group = (Group){.location = location,
                     .entries = (const void *)entries.data,
                     .count = entries.size / sizeof(Entry)};
    return group->count > 0 ||
           fail_with(class->error, "%s is empty, so it has no student.", known_as);
}

// A file that could not be unpacked is an entry too, of the name at its `depth`, so that it costs
// only its own student. What macOS adds costs nothing.
static bool read_losses(Class *class, const char *archive, const Unpacked *unpacked, size_t depth,
                        Buffer *entries) {
    for (size_t i = 0; i < unpacked->loss_count; i++) {
        Loss loss = unpacked->losses[i];
        if (span_starts_with(span_of(loss.name), "../"))
            return fail_with(class->error, "%s is damaged (%s).", archive, loss.words);

        Span rest = span_of(loss.name + strspn(loss.name, "/"));
        for (size_t up = span_starts_with(rest, "./") + depth; up > 0; up--)
            rest = span_after(rest, "/");

        const char *name = string_of(class->arena, span_before(rest, "/"));
        Entry entry = {.upload = {.shown = name, .loss = loss.words}, .student = name};
        if (*name && !is_hidden_name(name) && !strstr(loss.name, "__MACOSX/"))
            ITEMS_ADD(entries, entry);
    }
    return true;
}

// NULL unless all the entries are one folder, whose name is not that of a student in a download.
static const Upload *only_folder_of(Arena *arena, const Group *group) {
    const Entry *last = NULL;
    for (size_t i = 0; i < group->count; last = &group->entries[i++])
        if (last && strcmp(group->entries[i].upload.shown, last->upload.shown) != 0)
            return NULL;

    bool is_class = last && last->is_folder && !is_download_name(arena, last->upload.shown);
    return is_class ? &last->upload : NULL;
}

static bool read_archive(Class *class, const char *path, Group *group) {
    Arena *arena = class->arena;
    Buffer at_top = {.arena = arena};
    Buffer inside = {.arena = arena};

    runner_show(class->runner, "Unpacking %s", path);
    archive_list_missing(path, &class->missing);
    Unpacked unpacked = archive_unpack(class->runner, arena, path, ARCHIVE_LIMITS);
    if (!unpacked.folder)
        return fail_with(class->error, "%s %s", path, unpacked.reason);

    if (!read_losses(class, path, &unpacked, 0, &at_top) ||
        !read_folder(class, unpacked.folder, path, at_top, group))
        return false;

    const Upload *only = only_folder_of(arena, group);
    if (!only)
        return true;
    return read_losses(class, path, &unpacked, 1, &inside) &&
           read_folder(class, only->path, path_join(arena, path, only->shown), inside, group);
}

static bool read_group(Class *class, const char *path, Group *group) {
    struct stat file;
    if (stat(path, &file) != 0)
        return fail_with(class->error, "Cannot read %s: %s.", path, strerror(errno));

    Buffer entries = {.arena = class->arena};
    if (S_ISDIR(file.st_mode))
        return read_folder(class, path, path, entries, group);
    if (is_archive_name(path))
        return read_archive(class, path, group);

    Entry entry = {.upload = {.path = path, .shown = path}, .student = path};
    ITEMS_ADD(&entries, entry);
    *group = (Group){.location = "", .entries = (const void *)entries.data, .count = 1};
    return entries.data != NULL;
}

static void add_notes(Class *class, const Group *group, const Entry *only) {
    Arena *arena = class->arena;
    const char *name = string_of(
        arena, (Span){group->location, strlen(group->location) - (*group->location != '\0')});

    if (group->ignores_form)
        strings_add(
            &class->notes,
            string_printf(
                arena,
                "The names in %s look like those of a download from %s. But read that way, half of "
                "the students or more have a second program with right values. So each file was "
                "graded as a student.",
                name, group->platform->name));
    else if (group->platform)
        strings_add(&class->notes, string_printf(arena, "%s was read as a download from %s.", name,
                                                 group->platform->name));

    if (only && only->is_folder)
        strings_add(&class->notes,
                    string_printf(arena,
                                  "%s has only one student. If the folder %s is itself the class, "
                                  "name that folder: %s%s%s",
                                  name, only->upload.shown, group->location, only->upload.shown,
                                  is_archive_name(name) ? ", once it is unpacked." : ""));
}

static void add_students(Class *class, Group *group, Buffer *students) {
    size_t count = group->count;
    Entry *entries = arena_alloc(class->arena, count * sizeof *entries);
    Upload *uploads = arena_alloc(class->arena, count * sizeof *uploads);
    if (!entries || !uploads)
        return;

    memcpy(entries, group->entries, count * sizeof *entries);
    bool is_named_source = !*group->location;
    if (!is_named_source && !group->ignores_form)
        group->platform = download_apply(class->arena, entries, count);

    entries_sort(entries, count);
    while (!entries[count - 1].student)
        count--;
    for (size_t i = 0; i < count; i++)
        uploads[i] = entries[i].upload;

    for (size_t first = 0, own; first < count; first += own) {
        own = entries_count_own(entries + first, count - first);
        Student student = {.name = entries[first].student,
                           .shown = entries[first].student,
                           .uploads = uploads + first,
                           .upload_count = own,
                           .group = group,
                           .is_from_form = entries[first].attempt != NULL,
                           .is_folder = entries[first].is_folder};
        ITEMS_ADD(students, student);
    }

    add_notes(class, group, entries_count_own(entries, count) == count ? entries : NULL);
}

// Two classes may each have an entry of one name, and those are two people.
static void name_namesakes_by_path(Arena *arena, Student *students, size_t count) {
    for (Student *one = students; one < students + count; one++)
        for (const Student *other = students; other < students + count && one->name == one->shown;
             other++)
            if (other != one && strcmp(one->shown, other->shown) == 0)
                one->name = string_printf(arena, "%s%s", one->group->location, one->shown);
}

void class_list_students(Class *class) {
    Buffer students = {.arena = class->arena};
    class->notes.size = 0;

    for (size_t i = 0; i < class->group_count; i++)
        add_students(class, &class->groups[i], &students);

    class->students = (void *)students.data;
    class->count = students.size / sizeof(Student);
    if (students.data && class->group_count > 1)
        name_namesakes_by_path(class->arena, class->students, class->count);
}

bool class_read(Class *class, Strings paths) {
    Buffer groups = {.arena = class->arena};
    class->links.arena = class->notes.arena = class->missing.arena = class->arena;

    for (Group group = {0}; *paths; paths++) {
        if (!read_group(class, *paths, &group))
            return false;
        ITEMS_ADD(&groups, group);
    }

    class->groups = (void *)groups.data;
    class->group_count = groups.size / sizeof(Group);
    class_list_students(class);
    return class->count > 0;
}

// A file that the teacher names may be a program that was built elsewhere.
void student_open(const Student *student, Submission *submission) {
    const char *path = student->uploads->path;
    if (!*student->group->location && !language_of(path) && access(path, X_OK) == 0)
        submission_open_file(submission, path, student->shown, false);
    else
        submission_open(submission, student->uploads, student->upload_count, student->shown);
}

const char *student_locate(Arena *arena, const Student *student, const char *shown) {
    const char *location = student->group->location;

    for (const Upload *upload = student->uploads; upload < student->uploads + student->upload_count;
         upload++) {
        const char *own =
            upload->own_name ? path_join(arena, student->shown, upload->own_name) : NULL;
        if (own && span_starts_with(span_of(shown), own) && strchr("/", shown[strlen(own)]))
            return string_printf(arena, "%s%s%s", location, upload->shown, shown + strlen(own));
    }
    return string_printf(arena, "%s%s", location, shown);
}
