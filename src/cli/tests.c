// uvad tests
#include "cli/files.h"
#include "cli/messages.h"
#include "tutor/package.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

static bool is_empty_or_absent(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) {
        if (errno == ENOENT && *folder)
            return true;
        complain("Cannot use %s as a folder: %s.", quote(span_of(folder)).text, strerror(errno));
        return false;
    }
    bool is_empty = true;
    for (const struct dirent *entry; is_empty && (entry = readdir(listing));)
        is_empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    closedir(listing);
    if (!is_empty)
        complain("%s is not empty. Name a new folder, so that nothing is overwritten.", folder);
    return is_empty;
}

static bool make_parents(char *path) {
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST) {
            complain("Cannot make the folder %s: %s.", path, strerror(errno));
            return false;
        }
        *slash = '/';
    }
    return true;
}

static int write_tests(Invocation *invocation) {
    const char *folder = invocation->operands[0];
    Package package;
    if (!is_empty_or_absent(folder) ||
        !package_make(tutor_of(invocation->problem), &invocation->context, &package))
        return STATUS_REFUSED;
    for (const Named *file = package.files; file < package.files + package.count; file++) {
        Buffer path = {.arena = invocation->context.arena};
        buffer_printf(&path, "%s/%s", folder, file->name.data);
        if (buffer_span(&path).size == 0 || !make_parents(path.data) ||
            !file_write(path.data, file->value))
            return STATUS_REFUSED;
    }
    printf("Wrote %zu files to %s.\n", package.count, folder);
    return STATUS_DONE;
}

const Command TESTS_COMMAND = {
    .name = "tests",
    .operands = " FOLDER",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Writes the named tests and their answers, as a problem package.",
    .details = "FOLDER must be new or empty. The layout is Kattis's, which DOMjudge imports.",
    .example = "uvad tests skyline skyline-tests",
    .run = write_tests,
};
