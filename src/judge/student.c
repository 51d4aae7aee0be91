#include "judge/student.h"

#include "base/disk.h"
#include "judge/report.h"
#include "tutor/report.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

// One student's grading, as it goes.
typedef struct {
    const Grading *grading;
    const Student *student;
    StudentResults *results;
    Printer report;
} Marking;

// Closes `parent`. It follows no link, so that nothing is written outside the reports' folder.
static int enter_folder(int parent, const char *name) {
    int folder = mkdirat(parent, name, 0777) == 0 || errno == EEXIST
                     ? openat(parent, name, O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
                     : -1;
    close(parent);
    return folder;
}

// A student who is named by a path gets its folders, with "_.." for a step up.
static int open_report_folder(Arena *arena, const char *reports, const char *name) {
    int folder = open(reports, O_PATH | O_DIRECTORY | O_CLOEXEC);
    for (Span rest = span_of(name); folder >= 0 && rest.size > 0; rest = span_after(rest, "/")) {
        Span part = span_before(rest, "/");
        if (part.size > 0)
            folder = enter_folder(folder, span_is(part, "..") ? "_.." : string_of(arena, part));
    }
    return folder;
}

// The old report is removed first, since it could be a link to another file.
static bool write_report_in(int folder, Span text) {
    static const char NAME[] = "report.txt";
    unlinkat(folder, NAME, 0);
    int file = openat(folder, NAME, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return false;
    bool is_written = descriptor_write(file, text);
    return close(file) == 0 && is_written;
}

static void finish(Marking *marking) {
    const char *reports = marking->grading->reports;
    const char *name = marking->student->name;
    StudentResults *results = marking->results;
    results->is_done = true;
    if (!reports)
        return;
    int folder = open_report_folder(marking->report.text.arena, reports, name);
    if (folder < 0 || !write_report_in(folder, buffer_span(&marking->report.text)))
        snprintf(results->report_error, sizeof results->report_error,
                 "Cannot write %s/%s/report.txt: %s.", reports, name, strerror(errno));
    if (folder >= 0)
        close(folder);
}

static void print_heading(Printer *report, const char *source) {
    print(report, "%s== ", report->text.size > 0 ? "\n" : "");
    print_harmless(report, span_of(name_as_text(report->text.arena, source)));
    print(report, "\n");
}

static void add_not_run(Marking *marking, const char *source, const char *reason) {

    StudentResults *results = marking->results;
    Stress untested = {.tutor = marking->grading->tutor, .context = marking->grading->context};
    stress_open(&untested);
    Result *result = &results->of_programs[results->count++];
    result_fill(result, marking->student, source, &untested, reason);
    report_verdict(&marking->report, VERDICT_NOT_RUN, result->detail);
}

// The result comes from the named tests alone, so it is the same with and without reports. The
// report shows a smaller input only if that has the same cause.
static void add_report(Marking *marking, Stress *stress, const Result *result) {
    Printer *report = &marking->report;
    size_t start = report->text.size;
    stress_report(report, stress, NULL);
    if (!marking->grading->reports || !stress->findings.failure)
        return;
    stress_shrink(stress);
    stress_explain(stress);
    Cause cause = stress->findings.cause;
    const Runner *runner = stress->program->runner;
    if (strcmp(cause.code ? cause.code : "", result->cause) != 0 || cause.basis != result->basis ||
        error_is_set(runner->error) || runner->interruption)
        return;
    report->text.size = start;
    stress_report(report, stress, NULL);
}

static void grade_program(Marking *marking, Runner *runner, Sources sources) {
    const Grading *grading = marking->grading;
    const Tutor *tutor = grading->tutor;
    Context *context = grading->context;
    Program program = {runner, context->arena, uses_leetcode(tutor, context),
                       .shared_folder = grading->shared_folder};
    Stress stress = {tutor, context, &program, .plan = grading->plan};
    stress_open(&stress);
    if (program_build(&program, sources)) {
        stress_find(&stress);
        stress_explain(&stress);
    }
    if (context->arena->failure != ARENA_OK) // the student then gets a row from student_give_up
        _exit(1);
    if (error_is_set(runner->error)) {
        add_not_run(marking, program.source, runner->error->detail);
    } else if (!runner->interruption) {
        Result *result = &marking->results->of_programs[marking->results->count++];
        result_fill(result, marking->student, program.source, &stress, NULL);
        add_report(marking, &stress, result);
    }
    *runner->error = (Error){0};
    stress_close(&stress);
    program_close(&program);
}

void student_grade(const Grading *grading, Runner *runner, const Student *student,
                   StudentResults *results) {
    Submission submission = {.runner = runner,
                             .arena = grading->context->arena,
                             .function = function_to_call(grading->tutor, grading->context)};
    Marking marking = {grading, student, results, .report.text.arena = submission.arena};
    student_open(student, &submission);
    for (const Entry *entry = submission.entries; entry < submission.entries + submission.count;
         entry++) {
        const char *source =
            string_printf(submission.arena, "%s%s", entry->sources.shown, entry->sources.main);
        if (submission.count > 1)
            print_heading(&marking.report, source);
        if (entry->refusal)
            add_not_run(&marking, source, entry->refusal);
        else
            grade_program(&marking, runner, entry->sources);
    }
    if (!runner->interruption)
        finish(&marking);
    submission_close(&submission);
}

void student_give_up(const Grading *grading, const Student *student, StudentResults *results) {
    Marking marking = {grading, student, results, .report.text.arena = grading->context->arena};
    results->count = 0;
    add_not_run(&marking, student->shown,
                "The process that graded this was killed, or ran out of memory.");
    finish(&marking);
}
