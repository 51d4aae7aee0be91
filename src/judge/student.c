#include "judge/student.h"

#include "judge/report.h"
#include "tutor/report.h"

static void write_report(Result *result, const Candidate *best) {
    Printer report = {.text.arena = best->program.arena};
    if (best->not_run)
        report_verdict(&report, VERDICT_NOT_RUN, result->detail);
    else
        stress_report(&report, &best->stress, NULL);
    if (best->program.sources.main)
        print_paragraph(&report, "Graded file",
                        name_as_text(report.text.arena, best->program.source));
    if (*result->others)
        print_paragraph(&report, "Other programs, which did no better", result->others);
    result_set_report(result, buffer_span(&report.text));
}

// The result comes from the named tests alone, so it is the same with and without reports. The
// report shows a smaller input only if that has the same cause.
static void shrink_for_report(Result *result, Candidate *best) {
    const Runner *runner = best->program.runner;
    stress_shrink(&best->stress);
    stress_explain(&best->stress);
    Cause cause = best->stress.findings.cause;
    if (strcmp(cause.code ? cause.code : "", result->cause) == 0 && cause.basis == result->basis &&
        !error_is_set(runner->error) && !runner->interruption)
        write_report(result, best);
}

static void grade_submission(const Grading *grading, const Student *student, Submission *submission,
                             Result *result) {
    Choice choice;
    if (choice_make(&choice, grading, submission)) {
        Candidate *best = choice.best;
        if (candidate_verdict(best) < VERDICT_COMPILE_ERROR)
            stress_explain(&best->stress);
        candidate_take_error(best);
        result_fill(result, student, submission, &choice);
        write_report(result, best);
        result->is_done =
            !submission->runner->interruption && submission->arena->failure == ARENA_OK;
        if (grading->wants_reports && best->stress.findings.failure)
            shrink_for_report(result, best);
    }
    choice_close(&choice);
}

void student_grade(const Grading *grading, Runner *runner, const Student *student, Result *result) {
    Submission submission = {.runner = runner,
                             .arena = grading->context->arena,
                             .function = function_to_call(grading->tutor, grading->context)};
    student_open(student, &submission);
    grade_submission(grading, student, &submission, result);
    submission_close(&submission);
}

void student_give_up(const Grading *grading, Runner *runner, const Student *student,
                     Result *result) {
    Arena *arena = grading->context->arena;
    Submission nothing = {.runner = runner,
                          .arena = arena,
                          .files.arena = arena,
                          .refused = student->shown,
                          .refusal =
                              "The process that graded this was killed, or ran out of memory."};
    result->was_killed = true;
    grade_submission(grading, student, &nothing, result);
}
