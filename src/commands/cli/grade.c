// uvad grade
#include "base/clock.h"
#include "base/disk.h"
#include "base/machine.h"
#include "commands/class/archive.h"
#include "commands/class/review.h"
#include "commands/class/workers.h"
#include "commands/cli/files.h"
#include "commands/cli/running.h"
#include "commands/cli/table.h"
#include "commands/cli/terminal.h"
#include "commands/languages/language.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/statvfs.h>

#define SHRINK_TIME (5 * SECOND) // for each report

enum {
    FLAG_CSV,
    FLAG_JSON,
    FLAG_REPORTS,
    FLAG_PROGRAM,
    FLAG_HANDOUT,
    FLAG_JOBS,
    FLAG_TIME_LIMIT,
    FLAG_NO_SANDBOX,
    FLAG_PACKAGES
};

static bool read_selection(const Invocation *invocation, Selection *selection) {
    const char *pattern = invocation->flags[FLAG_PROGRAM];
    if (pattern && (!*pattern || strchr(pattern, '/')))
        return fail_with(
            invocation->error,
            "--program takes a pattern for a file's own name, with no folder, such as 'sky*.c'.");

    Buffer handouts = {.arena = invocation->context.arena};
    for (Strings path = invocation->repeated; *path; path++) {
        Fingerprint handout = fingerprint_of(handouts.arena, *path);
        if (handout == NO_FINGERPRINT)
            return fail_with(invocation->error, "Cannot read the handout %s: %s.", *path,
                             strerror(errno));
        ITEMS_ADD(&handouts, handout);
    }

    *selection =
        (Selection){pattern, (const void *)handouts.data, handouts.size / sizeof(Fingerprint)};
    return true;
}

static bool read_flags(const Invocation *invocation, Grading *grading) {
    const char *reports = invocation->flags[FLAG_REPORTS];
    if (invocation->flags[FLAG_CSV] && invocation->flags[FLAG_JSON])
        return fail_with(invocation->error, "Give --csv or --json, not both.");
    if (reports && !invocation->flags[FLAG_PACKAGES] && !folder_is_new(invocation, reports))
        return false;

    int64_t jobs = (int64_t)at_most(machine_inspect("").cpus, MAX_JOBS);
    int64_t time_limit = JUDGE_TIME_LIMIT * SECOND;
    if (!flag_read_number(invocation, FLAG_JOBS, 1, MAX_JOBS, &jobs) ||
        !flag_read_seconds(invocation, FLAG_TIME_LIMIT, MIN_TIME_LIMIT, &time_limit))
        return false;

    grading->jobs = (size_t)jobs;
    grading->wants_reports = reports != NULL;
    grading->plan = (Plan){.time_limit = time_limit,
                           .shrink_time = SHRINK_TIME,
                           .runs_every_test = true,
                           .cores_for_hangs = grading->jobs};
    return read_selection(invocation, &grading->selection);
}

// The stress image names the folder that the teacher mounts. The container guards all the rest.
static bool is_in_image_with_read_only_folder(void) {
    const char *folder = getenv("UVAD_IMAGE_FOLDER");
    struct statvfs disk;
    return folder && statvfs(folder, &disk) == 0 && (disk.f_flag & ST_RDONLY);
}

static bool may_run_programs(const Invocation *invocation, const Runner *runner) {
    if (runner->sandbox_mode != SANDBOX_MISSING)
        return true;
    if (!is_in_image_with_read_only_folder())
        return fail_with(invocation->error,
                         "This kernel has no sandbox (Landlock), so a student's program "
                         "could change your files. "
                         "Use the image uvad-stress, with /work mounted read-only (:ro). "
                         "Or, if you trust the programs, add --no-sandbox.");

    print_notice(
        "This kernel has no sandbox (Landlock). /work is read-only, but a program could read "
        "its classmates' files.");
    return true;
}

static bool has_every_tool(Arena *arena) {
    Buffer missing = {.arena = arena};
    archive_list_missing("any.zip", &missing);
    const Language *const *language = LANGUAGES;
    while (*language && !tool_is_missing(*language))
        language++;
    return !*language && missing.size == 0;
}

// A class that cannot be read needs nothing more, unless that is for want of a tool.
static int list_packages(const Invocation *invocation, Class *class) {
    if (has_every_tool(class->arena))
        return STATUS_DONE;

    class->error = &(Error){0};
    size_t count = class_read(class, invocation->operands) ? class->count : 0;

    for (size_t i = 0; i < count; i++) {
        Submission submission = submission_for(invocation, class->runner);
        student_open(&class->students[i], &submission);
        strings_add_all(&class->missing, strings_of(&submission.missing));
        submission_close(&submission);
    }
    return print_packages(&class->missing);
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
    fputs(buffer_span(&aside.text).data, stderr);
}

// A student who is named by a path gets its folders, with "_.." for a step up.
static const char *report_path(Arena *arena, const char *reports, const char *name) {
    Buffer path = {.arena = arena};
    buffer_append_text(&path, reports);

    for (Span rest = span_of(name); rest.size > 0; rest = span_after(rest, "/")) {
        Span part = span_before(rest, "/");
        buffer_printf(&path, "/%s%.*s", span_is(part, "..") ? "_" : "", (int)part.size, part.data);
    }
    buffer_append_text(&path, "/report.txt");
    return buffer_span(&path).data;
}

// Writes the reports, and returns the exit status.
static int finish(const Invocation *invocation, const Class *class, const Result *results) {
    Status status = STATUS_DONE;

    for (size_t i = 0; i < class->count; i++) {
        if (results[i].verdict != VERDICT_ACCEPTED)
            status = STATUS_NOT_ACCEPTED;
        if (results[i].is_done && class->reports)
            file_write(invocation,
                       report_path(class->arena, class->reports, class->students[i].name),
                       span_of(results[i].report), true);
    }

    if (!class->runner->interruption)
        return status;
    print_notice("Interrupted, so some students have no row.");
    return status_when_stopped(class->runner);
}

static bool prepare(const Invocation *invocation, Class *class) {
    bool is_read = class_read(class, invocation->operands);
    for (Strings link = strings_of(&class->links); *link; link++)
        print_notice(string_printf(
            class->arena, "%s is a link, so it is left out. Name it by itself to grade it.",
            *link));

    if (!is_read)
        return false;

    if (class->reports && !make_parents(path_join(class->arena, class->reports, "")))
        return fail_with(invocation->error, "Cannot make the folder %s: %s.", class->reports,
                         strerror(errno));
    return true;
}

// Nobody but the teacher can tell whether a file is the students' own work.
static int ask_about(const Invocation *invocation, SharedProgram shared) {
    print_notice(string_printf(
        invocation->context.arena,
        "The best program of %zu students is the same file, and some of them handed in another "
        "program too. One copy is %s. Was it handed out? Nobody has a mark yet. Run grade again "
        "with one of these:",
        shared.students, shared.source));
    fputs("  --handout FILE     your own copy of that file, which is then nobody's program\n"
          "  --program PATTERN  the name that you asked for, such as 'main.*'\n"
          "  --program '*'      take each student's best program, whatever it is\n",
          stderr);
    return STATUS_REFUSED;
}

static int grade_class(Invocation *invocation, const Grading *grading, Class *class) {
    Result *results = prepare(invocation, class) ? workers_grade(grading, class) : NULL;
    if (!results)
        return status_when_stopped(class->runner);

    SharedProgram shared = review_find_shared_program(class, results);
    if (shared.source && !grading->selection.pattern)
        return ask_about(invocation, shared);

    print_grades(invocation, &(Grades){.class = class,
                                       .results = results,
                                       .tests = tests_of(invocation->tutor, &invocation->context)});
    return finish(invocation, class, results);
}

static int grade(Invocation *invocation) {
    Arena *arena = invocation->context.arena;
    Grading grading = {.tutor = invocation->tutor, .context = &invocation->context};
    Runner runner = runner_for(invocation->flags[FLAG_NO_SANDBOX]);
    if (!read_flags(invocation, &grading) || !may_run_programs(invocation, &runner) ||
        !open_runner(invocation, &runner, true))
        return STATUS_REFUSED;

    Class class = {.runner = &runner,
                   .arena = arena,
                   .error = invocation->error,
                   .reports = invocation->flags[FLAG_REPORTS]};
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
        "in it is one student, or a part of one in a download from Moodle, Canvas or Blackboard.\n"
        "Each program is built and run in a sandbox, and a student's best one gets the row.\n"
        "The exit status is 0 if all are accepted, else 1.",
    .example = "uvad grade skyline class.zip --csv --reports feedback > grades.csv",
    .uses = USES_TESTS,
    .flags =
        {
            [FLAG_CSV] = {"csv", .meaning = "print a sheet, with a column for each test"},
            [FLAG_JSON] = {"json", .meaning = "print one line of JSON for each student"},
            [FLAG_REPORTS] = {"reports", "FOLDER",
                              "write STUDENT/report.txt in this new or empty folder"},
            [FLAG_PROGRAM] = {"program", "PATTERN", "only files with such a name are programs"},
            [FLAG_HANDOUT] = {"handout", "FILE",
                              "this solution is nobody's program; may be repeated"},
            [FLAG_JOBS] = {"jobs", "N", "how many students at once (default: one for each core)"},
            [FLAG_TIME_LIMIT] = {"time-limit", "SECONDS", "CPU time for one run (default 3)"},
            [FLAG_NO_SANDBOX] = NO_SANDBOX_FLAG,
            [FLAG_PACKAGES] = PACKAGES_FLAG,
        },
    .repeatable = "handout",
    .run = grade,
};
