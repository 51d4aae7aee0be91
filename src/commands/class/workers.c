#include "commands/class/workers.h"

#include "commands/class/review.h"
#include "commands/sandbox/input_file.h"
#include "commands/sandbox/processes.h"
#include "tutor/report.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static void write_report(Result *result, const Candidate *best, Failure failure,
                         const Explained *explained) {
    Printer report = {.text.arena = best->program.arena};
    Findings findings = findings_of(best, failure, explained);
    if (best->not_run)
        report_verdict(&report, VERDICT_NOT_RUN, result->detail);
    else
        findings_report(&report, &findings, NULL);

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
    Shrunk shrunk = judge_shrink(&best->judge, &best->tested);
    if (shrunk.end.outcome != STEP_RAN)
        return;

    Explained explained = judge_explain(&best->judge, &best->tested, shrunk.failure);
    Cause cause = explained.cause;
    bool has_same_cause =
        strcmp(cause.code ? cause.code : "", result->cause) == 0 && cause.basis == result->basis;
    if (explained.end.outcome == STEP_RAN && has_same_cause)
        write_report(result, best, shrunk.failure, &explained);
}

static void grade_choice(const Grading *grading, const Student *student, Submission *submission,
                         const Choice *choice, Result *result) {
    Candidate *best = choice->best;
    Explained explained = judge_explain(&best->judge, &best->tested, best->tested.failure);
    if (explained.end.outcome == STEP_INTERRUPTED)
        return;
    if (explained.end.outcome == STEP_MACHINE_FAILED) {
        candidate_give_up(best, explained.end.reason);
        explained = (Explained){0};
    }

    result_fill(result, student, submission, choice, &explained);
    write_report(result, best, best->tested.failure, &explained);
    result->is_done = submission->arena->failure == ARENA_OK;

    if (grading->wants_reports && best->tested.failure.run)
        shrink_for_report(result, best);
}

static void grade_submission(const Grading *grading, const Student *student, Submission *submission,
                             Result *result) {
    Choice choice;
    if (choice_make(&choice, grading, submission))
        grade_choice(grading, student, submission, &choice, result);
    choice_close(&choice);
}

// It leaves the result not done if it is interrupted, or if memory runs out.
static void student_grade(const Grading *grading, Runner *runner, const Student *student,
                          Result *result) {
    Submission submission = {.runner = runner,
                             .arena = grading->context->arena,
                             .function = function_to_call(grading->tutor, grading->context),
                             .selection = grading->selection};
    student_open(student, &submission);
    grade_submission(grading, student, &submission, result);
    submission_close(&submission);
}

// For a student whose worker ended with no result.
static void student_give_up(const Grading *grading, Runner *runner, const Student *student,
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

// With fewer, a header that is compiled once for all costs more time than it saves.
enum { MIN_STUDENTS_TO_SHARE = 4 };

typedef struct {
    pid_t id; // also of its group; 0 if the place is free
    size_t student;
} Worker;

typedef struct {
    const Grading *grading;
    const Class *class;
    Result *results;
    size_t jobs;
    Worker workers[MAX_JOBS];
    size_t next; // student
    size_t running;
} Pool;

// A worker has a group of its own, so each signal reaches it once, through us.
static void work(const Pool *pool, size_t student) {
    Runner *runner = pool->class->runner;
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    signal(SIGTTOU, SIG_IGN);

    runner->show_progress = NULL;
    if (runner_open(runner))
        student_grade(pool->grading, runner, &pool->class->students[student],
                      &pool->results[student]);
    _exit(0);
}

// If no process can start, it is tried again once a worker has ended.
static bool start_workers(Pool *pool) {
    for (; pool->running < pool->jobs && pool->next < pool->class->count; pool->next++) {
        if (pool->results[pool->next].is_done)
            continue;

        pid_t id = fork();
        if (id == 0)
            work(pool, pool->next);
        if (id < 0)
            return pool->running > 0;

        setpgid(id, id);
        Worker *worker = pool->workers;
        while (worker->id != 0)
            worker++;
        *worker = (Worker){.id = id, .student = pool->next};
        pool->running++;
    }
    return true;
}

static void signal_workers(const Pool *pool, int signal) {
    for (const Worker *worker = pool->workers; worker < pool->workers + MAX_JOBS; worker++)
        if (worker->id != 0)
            kill(-worker->id, signal);
}

static void reap_workers(Pool *pool) {
    for (Worker *worker = pool->workers; worker < pool->workers + MAX_JOBS; worker++) {
        int status;
        if (worker->id == 0 || waitpid(worker->id, &status, WNOHANG | WUNTRACED) <= 0)
            continue;

        if (WIFSTOPPED(status)) { // it paused only after we had been continued
            kill(-worker->id, SIGCONT);
            continue;
        }

        worker->id = 0;
        pool->running--;
        if (WIFSIGNALED(status))
            end_orphans_of_sandboxes();

        Runner *runner = pool->class->runner;
        Result *result = &pool->results[worker->student];
        if (!result->is_done && !runner->interruption)
            student_give_up(pool->grading, runner, &pool->class->students[worker->student], result);
    }
}

// Grades the students whose results are not done.
static bool run_pool(const Grading *grading, const Class *class, Result *results, size_t jobs) {
    enum { PROGRESS_MILLISECONDS = 200 };
    Pool pool = {.grading = grading, .class = class, .results = results, .jobs = jobs};
    Runner *runner = class->runner;

    for (;;) {
        if (!runner->interruption && !start_workers(&pool))
            return fail_with(class->error, "Cannot start a process: %s.", strerror(errno));
        if (pool.running == 0)
            return true;

        runner_show(runner, "Graded %zu of %zu students", pool.next - pool.running, class->count);
        poll(&(struct pollfd){runner->signals, POLLIN, 0}, 1, PROGRESS_MILLISECONDS);

        if (runner_take_signals(runner)) {
            signal_workers(&pool, SIGTSTP);
            runner_pause(runner);
            signal_workers(&pool, SIGCONT);
        }
        if (runner->interruption)
            signal_workers(&pool, SIGTERM);

        reap_workers(&pool);
    }
}

static bool grade_side_by_side(Grading grading, const Class *class, Result *results) {
    Runner *runner = class->runner;
    size_t jobs = class->count > 1 ? grading.jobs : 1;
    if (jobs > 1 && (runner->turns_file = input_file_open(span_of(""))) < 0)
        return fail_with(class->error, "Cannot open a file: %s.", strerror(errno));

    if (class->count >= MIN_STUDENTS_TO_SHARE)
        grading.shared_folder = folder_make(class->arena, runner->parent_folder);

    bool is_graded = run_pool(&grading, class, results, jobs);
    folder_remove(grading.shared_folder);
    if (jobs > 1)
        close(runner->turns_file);
    runner->turns_file = 0;
    return is_graded;
}

// Whatever kept a student from a verdict may have been a classmate's doing.
static bool grade_rest_alone(const Grading *grading, const Class *class, Result *results) {
    if (class->count == 1 || class->runner->interruption)
        return true;

    for (Result *result = results; result < results + class->count; result++)
        if (result->verdict == VERDICT_NOT_RUN && !result->was_killed)
            result->is_done = false;

    return run_pool(grading, class, results, 1);
}

static Result *grade_once(const Grading *grading, const Class *class) {
    size_t size = class->count * sizeof(Result);
    Result *results =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (results == MAP_FAILED) {
        fail_with(class->error, "There is not enough memory for %zu students.", class->count);
        return NULL;
    }

    if (grade_side_by_side(*grading, class, results) && grade_rest_alone(grading, class, results))
        return results;

    munmap(results, size);
    return NULL;
}

Result *workers_grade(const Grading *grading, Class *class) {
    Result *results = grade_once(grading, class);

    while (results && !class->runner->interruption && review_drop_false_forms(class, results)) {
        munmap(results, class->count * sizeof *results);
        class_list_students(class);
        results = grade_once(grading, class);
    }

    if (results)
        review_note_lone_files(class, results);
    return results;
}
