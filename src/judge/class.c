#include "judge/class.h"

#include "base/disk.h"
#include "runner/archive.h"
#include "runner/languages/language.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const FolderUse ARCHIVE_LIMITS = {(size_t)1024 * MEBIBYTE, (size_t)4096 * MEBIBYTE, 500000};

static int is_visible(const struct dirent *entry) {
    return !is_hidden_name(entry->d_name);
}

// In the order of their names. NULL if the folder cannot be read.
static Strings entries_of(Arena *arena, const char *folder) {
    Buffer names = {.arena = arena};
    struct dirent **entries;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0)
        return NULL;
    for (int i = 0; i < count; i++) {
        strings_add(&names, string_of(arena, span_of(entries[i]->d_name)));
        free(entries[i]);
    }
    free((void *)entries);
    return strings_of(&names);
}

static const char *path_in(Arena *arena, const char *folder, const char *name) {
    return string_printf(arena, "%s%s%s", folder, span_ends_with(span_of(folder), "/") ? "" : "/",
                         name);
}

static bool is_of_kind(const char *path, mode_t kind) {
    struct stat file;
    return lstat(path, &file) == 0 && (file.st_mode & S_IFMT) == kind;
}

// Each of its folders holds a report and nothing else.
static bool holds_only_reports(Arena *arena, const char *folder) {
    for (Strings name = entries_of(arena, folder); name && *name; name++) {
        Strings files = entries_of(arena, path_in(arena, folder, *name));
        if (!files || !files[0] || strcmp(files[0], "report.txt") != 0 || files[1])
            return false;
    }
    return true;
}

// Whether a path is that folder or below it. Its last parts need not exist yet.
static bool lies_in(Arena *arena, const char *path, const char *folder) {
    char real[PATH_MAX];
    while (!realpath(*path ? path : ".", real) && *path) {
        Span parent = folder_of(path);
        path = string_of(arena, (Span){parent.data, parent.size - (parent.size > 0)});
    }
    for (char *slash = real + strlen(real); slash; slash = strrchr(real, '/')) {
        *slash = '\0';
        if (is_same_file(real, folder))
            return true;
    }
    return false;
}

static bool refuse_reports(const Class *class) {
    return fail_with(class->runner->error,
                     "--reports %s would write among the students' own files. Name a new folder.",
                     class->reports);
}

// The sheet and the reports of this very run may be in the class's folder.
static bool add_entry(Class *class, Student student, Buffer *students) {
    const char *reports = class->reports;
    if (is_of_kind(student.path, S_IFLNK)) {
        strings_add(&class->links,
                    string_printf(class->arena, "%s%s", student.location, student.name));
        return true;
    }
    if (reports && lies_in(class->arena, reports, student.path))
        return (is_same_file(reports, student.path) && holds_only_reports(class->arena, reports)) ||
               refuse_reports(class);
    if (!is_same_file(student.path, "/dev/stdout") && !is_same_file(student.path, "/dev/stderr"))
        ITEMS_ADD(students, student);
    return true;
}

// `known_as` is the folder as the teacher knows it.
static bool add_folder(Class *class, const char *folder, const char *known_as, Buffer *students) {
    Arena *arena = class->arena;
    size_t before = students->size;
    Strings names = entries_of(arena, folder);
    if (!names)
        return fail_with(class->runner->error, "Cannot read %s: %s.", known_as, strerror(errno));
    if (class->reports && is_same_file(class->reports, folder))
        return refuse_reports(class);
    for (const char *location = path_in(arena, known_as, ""); *names; names++)
        if (!add_entry(class,
                       (Student){*names, path_in(arena, folder, *names), *names, location, false},
                       students))
            return false;
    return students->size > before ||
           fail_with(class->runner->error, "%s is empty, so it has no student.", known_as);
}

static bool add_archive(Class *class, const char *path, Buffer *students) {
    Arena *arena = class->arena;
    const char *reason;
    runner_show(class->runner, "Unpacking %s", path);
    class->lacks_archive_tool = !archive_tool_is_installed();
    const char *folder = archive_unpack(class->runner, arena, path, ARCHIVE_LIMITS, &reason);
    if (!folder)
        return fail_with(class->runner->error, "%s %s", path, reason);
    Strings names = entries_of(arena, folder);
    if (names && names[0] && !names[1] && is_of_kind(path_in(arena, folder, *names), S_IFDIR))
        return add_folder(class, path_in(arena, folder, *names), path_in(arena, path, *names),
                          students);
    return add_folder(class, folder, path, students);
}

static bool add_operand(Class *class, const char *path, Buffer *students) {
    struct stat file;
    if (stat(path, &file) != 0)
        return fail_with(class->runner->error, "Cannot read %s: %s.", path, strerror(errno));
    if (S_ISDIR(file.st_mode))
        return add_folder(class, path, path, students);
    if (is_archive_name(path))
        return add_archive(class, path, students);
    Student student = {path, path, path, "", .is_named_directly = true};
    ITEMS_ADD(students, student);
    return true;
}

// Two classes may each have an entry of one name, and those are two people.
static void name_namesakes_by_path(Arena *arena, Student *students, size_t count) {
    for (Student *one = students; one < students + count; one++)
        for (const Student *other = students; other < students + count && one->name == one->shown;
             other++)
            if (other != one && strcmp(one->shown, other->shown) == 0)
                one->name = string_printf(arena, "%s%s", one->location, one->shown);
}

bool class_read(Class *class, Strings paths) {
    Buffer students = {.arena = class->arena};
    class->links.arena = class->arena;
    for (Strings path = paths; *path; path++)
        if (!add_operand(class, *path, &students))
            return false;
    class->students = (const void *)students.data;
    class->count = students.size / sizeof(Student);
    if (students.data && paths[1])
        name_namesakes_by_path(class->arena, (void *)students.data, class->count);
    return class->count > 0;
}

// A file that the teacher names may be a program that was built elsewhere.
void student_open(const Student *student, Submission *submission) {
    if (student->is_named_directly && !language_of(student->path) &&
        access(student->path, X_OK) == 0)
        submission_open_file(submission, student->path, student->shown, false);
    else
        submission_open(submission, student->path, student->shown);
}
