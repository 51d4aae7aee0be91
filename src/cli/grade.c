// uvad grade
#include "base/clock.h"
#include "base/disk.h"
#include "cli/files.h"
#include "cli/running.h"
#include "cli/table.h"
#include "cli/terminal.h"
#include "judge/judge.h"
#include "ops/machine.h"
#include "runner/archive.h"
#include "runner/languages/language.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/statvfs.h>

#define SHRINK_TIME (5 * SECOND) // for each report

enum {
    FLAG_CSV,
    FLAG_JSON,
    FLAG_REPORTS,
    FLAG_JOBS,
    FLAG_TIME_LIMIT,
    FLAG_NO_SANDBOX,
    FLAG_PACKAGES
};

// With fewer, a header that is compiled once for all costs more time than it saves.
enum { MIN_STUDENTS_TO_SHARE = 4 };

static bool read_flags(const Invocation *invocation, Grading *grading) {
    int64_t cores = (int64_t)machine_inspect("").cpus;
    int64_t jobs = cores < MAX_JOBS ? cores : MAX_JOBS;
    grading->reports = invocation->flags[FLAG_REPORTS];
    grading->plan = (Plan){.time_limit = JUDGE_TIME_LIMIT * SECOND, .shrink_time = SHRINK_TIME};
    bool is_read = false;
    if (invocation->flags[FLAG_CSV] && invocation->flags[FLAG_JSON])
        fail_with(invocation->error, "Give --csv or --json, not both.");
    else if (grading->reports && !*grading->reports)
        fail_with(invocation->error, "--reports needs the name of a folder.");
    else
        is_read = flag_read_number(invocation, FLAG_JOBS, 1, MAX_JOBS, &jobs) &&
                  flag_read_seconds(invocation, FLAG_TIME_LIMIT, MIN_TIME_LIMIT,
                                    &grading->plan.time_limit);
    grading->plan.graded_jobs = (size_t)jobs;
    return is_read;
}

// The stress image names the folder that the teacher mounts. The container guards all the rest.
static bool is_in_image_with_read_only_folder(void) {
    const char *folder = getenv("UVAD_IMAGE_FOLDER");
    struct statvfs disk;
    return folder && statvfs(folder, &disk) == 0 && (disk.f_flag & ST_RDONLY);
}

static bool may_run_programs(Runner *runner) {
    if (runner->sandbox_mode != SANDBOX_MISSING)
        return true;
    if (!is_in_image_with_read_only_folder())
        return fail_with(runner->error,
                         "This kernel has no sandbox (Landlock), so a student's program "
                         "could change your files. "
                         "Use the image uvad-stress, with /work mounted read-only (:ro). "
                         "Or, if you trust the programs, add --no-sandbox.");
    print_notice(
        "This kernel has no sandbox (Landlock). /work is read-only, but a program could read "
        "its classmates' files.");
    return true;
}

static bool has_every_tool(void) {
    const Language *const *language = LANGUAGES;
    while (*language && !tool_is_missing(*language))
        language++;
    return !*language && archive_tool_is_installed();
}

static int list_packages(const Invocation *invocation, Class *class) {
    Buffer packages = {.arena = class->arena};
    size_t count = !has_every_tool() && class_read(class, invocation->operands) ? class->count : 0;
    if (class->lacks_archive_tool)
        strings_add(&packages, ARCHIVE_PACKAGE);
    for (size_t i = 0; i < count; i++) {
        Submission submission = submission_for(invocation, class->runner);
        student_open(&class->students[i], &submission);
        submission_list_missing(&submission, &packages);
        submission_close(&submission);
    }
    return print_packages(&packages);
}

// Beside a sheet or JSON, the summary goes to stderr.
static void print_grades(const Invocation *invocation, const Grades *grades) {
    Arena *arena = invocation->context.arena;
    Printer printer = terminal_printer(arena);
    Printer aside = {.text.arena = arena};
    bool is_table = !invocation->flags[FLAG_JSON] && !invocation->flags[FLAG_CSV];
    if (is_table)
        grades_print_table(&printer, grades);
    else
        (invocation->flags[FLAG_CSV] ? grades_print_csv : grades_print_json)(&printer, grades);
    grades_print_summary(is_table ? &printer : &aside, grades);
    print_result(invocation, buffer_span(&printer.text));
    fflush(stdout);
    fputs(buffer_span(&aside.text).data, stderr);
}

static int status_of(const Class *class, const StudentResults *all) {
    int status = STATUS_DONE;
    for (const StudentResults *results = all; results < all + class->count; results++) {
        for (size_t i = 0; i < results->count && status == STATUS_DONE; i++)
            if (results->of_programs[i].verdict != VERDICT_ACCEPTED)
                status = STATUS_NOT_ACCEPTED;
        if (*results->report_error)
            status = (fail_with(class->runner->error, "%s", results->report_error), STATUS_REFUSED);
    }
    if (!class->runner->interruption)
        return status;
    print_notice("Interrupted, so some students have no row.");
    return STATUS_OF_SIGNALS + class->runner->interruption;
}

static bool prepare(const Invocation *invocation, Grading *grading, Class *class) {
    Runner *runner = class->runner;
    bool is_read = class_read(class, invocation->operands);
    for (Strings link = strings_of(&class->links); *link; link++)
        print_notice(string_printf(
            class->arena, "%s is a link, so it is left out. Name it by itself to grade it.",
            *link));
    if (!is_read)
        return false;
    if (grading->reports && !make_parents(string_printf(class->arena, "%s/", grading->reports)))
        return fail_with(runner->error, "Cannot make the folder %s: %s.", grading->reports,
                         strerror(errno));
    if (class->count >= MIN_STUDENTS_TO_SHARE)
        grading->shared_folder = runner_make_folder(runner, class->arena);
    return !error_is_set(runner->error);
}

static int grade_class(Invocation *invocation, Grading *grading, Class *class) {
    Runner *runner = class->runner;
    if (!prepare(invocation, grading, class))
        return runner->interruption ? STATUS_OF_SIGNALS + runner->interruption : STATUS_REFUSED;
    // Only the pages that are written take memory.
    size_t size = class->count * sizeof(StudentResults);
    StudentResults *results =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (results == MAP_FAILED)
        return REFUSE(invocation, "There is not enough memory for %zu students.", class->count);
    bool is_graded = workers_grade(grading, class, results);
    if (is_graded)
        print_grades(invocation,
                     &(Grades){class, results, tests_of(invocation->tutor, &invocation->context)});
    int status = is_graded ? status_of(class, results) : STATUS_REFUSED;
    munmap(results, size);
    return status;
}

static int grade(Invocation *invocation) {
    Arena *arena = invocation->context.arena;
    Grading grading = {.tutor = invocation->tutor, .context = &invocation->context};
    Runner runner = runner_for(invocation, invocation->flags[FLAG_NO_SANDBOX]);
    if (!read_flags(invocation, &grading))
        return STATUS_REFUSED;
    if (!may_run_programs(&runner) || !runner_open(&runner) ||
        !(runner.parent_folder = runner_make_folder(&runner, arena)))
        return STATUS_REFUSED;
    Class class = {.runner = &runner, .arena = arena, .reports = grading.reports};
    int status = invocation->flags[FLAG_PACKAGES] ? list_packages(invocation, &class)
                                                  : grade_class(invocation, &grading, &class);
    folder_remove(runner.parent_folder);
    return status;
}

const Command GRADE_COMMAND = {
    .name = "grade",
    .operands = " CLASS...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .takes_sources = true,
    .summary = "Runs every named test on each student's program, and prints a table.",
    .details =
        "CLASS is a folder, an archive of one, or a source. Each file, folder or archive directly\n"
        "in it is one student. Each program is built and run alone, in a sandbox. The exit status\n"
        "is 0 if all are accepted, else 1.",
    .example = "uvad grade skyline class.zip --csv --reports feedback > grades.csv",
    .uses = USES_TESTS,
    .flags =
        {
            [FLAG_CSV] = {"csv", .meaning = "print a sheet, with a column for each test"},
            [FLAG_JSON] = {"json", .meaning = "print one line of JSON for each program"},
            [FLAG_REPORTS] = {"reports", "FOLDER",
                              "write FOLDER/STUDENT/report.txt for each student"},
            [FLAG_JOBS] = {"jobs", "N", "how many students at once (default: one for each core)"},
            [FLAG_TIME_LIMIT] = {"time-limit", "SECONDS", "CPU time for one run (default 3)"},
            [FLAG_NO_SANDBOX] = NO_SANDBOX_FLAG,
            [FLAG_PACKAGES] = PACKAGES_FLAG,
        },
    .run = grade,
};
