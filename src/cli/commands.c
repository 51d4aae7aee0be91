// The commands that start no process: solve, check, generate and tests.
#include "cli/files.h"
#include "cli/terminal.h"
#include "cli/verdict.h"
#include "tutor/check.h"
#include "tutor/package.h"
#include "tutor/tutor.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

static int solve(Invocation *invocation) {
    InputFile input;
    if (!input_file_read(invocation, invocation->operands[0], &input))
        return STATUS_REFUSED;
    report_notes(&input);
    return print_result(invocation->context.arena, cases_answer(input.cases, &invocation->context));
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = " [FILE]",
    .max_operands = 1,
    .needs_no_tutor = true,
    .summary = "Prints the judge's output for an input.",
    .details = "With no FILE, or with -, it reads stdin.",
    .example = "uvad solve skyline city.in",
    .uses = READS_TEXT,
    .run = solve,
};

enum { FLAG_JSON };

static void print_words(Arena *arena, const InputFile *input, const Check *check) {
    report_notes(input);
    print_verdict(verdict_name(check->comparison.verdict));
    print_paragraph(NULL, check->detail);
    if (check->comparison.verdict != VERDICT_ACCEPTED)
        print_difference(arena, &check->comparison);
    print_mistake(check->mistake);
}

static int run_check(Invocation *invocation) {
    Context *context = &invocation->context;
    const char *const *paths = invocation->operands;
    if (is_stdin(paths[0]) && is_stdin(paths[1]))
        return complain("Only one of INPUT and OUTPUT can be stdin.");
    InputFile input;
    Span output;
    Check check;
    if (!input_file_read(invocation, paths[0], &input) ||
        !file_read(context->arena, paths[1], &output) ||
        !check_output(context, input.cases, output, &check))
        return STATUS_REFUSED;
    if (invocation->flags[FLAG_JSON])
        print_json(context->arena, check_json(context, &check, &input.notes));
    else
        print_words(context->arena, &input, &check);
    return check.comparison.verdict == VERDICT_ACCEPTED ? STATUS_DONE : STATUS_NOT_ACCEPTED;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = " INPUT OUTPUT",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "Judges a program's output, and says why it is wrong.",
    .details = "Either file may be -, for stdin. The exit status is 0 if it is accepted, else 1.",
    .example = "./my-program < city.in | uvad check skyline city.in -",
    .uses = READS_TEXT,
    .flags = {[FLAG_JSON] = {"json", .meaning = "print one JSON object in place of the words"}},
    .run = run_check,
};

static int generate(Invocation *invocation) {
    Context *context = &invocation->context;
    return print_result(context->arena,
                        input_of_recipe(invocation->tutor, context, invocation->query.recipe));
}

const Command GENERATE_COMMAND = {
    .name = "generate",
    .operands = "",
    .summary = "Prints an input that is valid by the judge's statement.",
    .details = "The same flags give the same bytes on every machine and in every release.",
    .example = "uvad generate skyline --seed 7 --count 5000 > city.in",
    .uses = GENERATES,
    .run = generate,
};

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
        !package_make(invocation->tutor, &invocation->context, &package))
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
