// uvad grade. Each source is tested by a process of its own, a worker, so that several run at once
// and none can spoil another's result. A worker fills its row in memory that all of them share.
#include "base/clock.h"
#include "base/utf8.h"
#include "cli/files.h"
#include "cli/grade/table.h"
#include "cli/stress/report.h"
#include "cli/terminal.h"
#include "ops/machine.h"

#include <ctype.h>
#include <errno.h>
#include <fts.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define SHRINK_TIME (5 * SECOND) // for each report

enum { FLAG_CSV, FLAG_JSON, FLAG_REPORTS, FLAG_JOBS, FLAG_TIME_LIMIT };
enum { MAX_JOBS = 256 };

typedef struct {
    Invocation *invocation;
    Plan plan;
    Grades grades;
    Runner runner;
    int64_t jobs;
    struct {
        pid_t id; // also of its group; 0 if the place is free
        size_t source;
    } workers[MAX_JOBS];
    size_t started;
    size_t ended;
    bool lost_report;
} Grading;

static int by_name(const FTSENT **one, const FTSENT **other) {
    return strcmp((*one)->fts_name, (*other)->fts_name);
}

// Hidden files are left out, such as the "._my.cpp" that macOS puts in an archive.
static bool add_folder(const char *folder, Buffer *sources) {
    FTS *walk = fts_open((char *[]){(char *)folder, NULL},
                         FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, by_name);
    bool is_read = walk != NULL;
    for (FTSENT *entry; is_read && (entry = fts_read(walk));) {
        if (entry->fts_level > 0 && *entry->fts_name == '.') {
            fts_set(walk, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_NS) {
            complain("Cannot read %s: %s.", entry->fts_path, strerror(entry->fts_errno));
            is_read = false;
        } else if (entry->fts_info == FTS_SL && is_source_name(entry->fts_name)) {
            complain("%s is a link, so it is left out. Name it by itself to grade it.",
                     entry->fts_path);
        } else if (entry->fts_info == FTS_F && is_source_name(entry->fts_name)) {
            const char *path = string_of(sources->arena, span_of(entry->fts_path));
            ITEMS_ADD(sources, path);
        }
    }
    if (walk)
        fts_close(walk);
    return is_read;
}

static bool find_sources(const Invocation *invocation, Grades *grades) {
    Buffer sources = {.arena = invocation->context.arena};
    for (const char *const *path = invocation->operands; *path; path++) {
        struct stat file;
        size_t before = sources.size;
        if (stat(*path, &file) != 0) {
            complain("Cannot read %s: %s.", *path, strerror(errno));
            return false;
        }
        if (!S_ISDIR(file.st_mode))
            ITEMS_ADD(&sources, *path);
        else if (!add_folder(*path, &sources))
            return false;
        if (sources.size == before) {
            complain("%s holds no file that ends in " SOURCE_ENDINGS ".", *path);
            return false;
        }
    }
    grades->sources = buffer_strings(&sources);
    grades->count = sources.size / sizeof *grades->sources;
    return grades->count > 0;
}

// The number keeps two sources apart, and the rest is safe in any shell and file system.
static const char *report_path(const Grading *grading, size_t index) {
    enum { MAX_NAME = 100 };
    Buffer path = {.arena = grading->invocation->context.arena};
    buffer_printf(&path, "%s/%03zu-", grading->invocation->flags[FLAG_REPORTS], index + 1);
    Span source = span_of(grading->grades.sources[index]);
    source = span_skip(source, strspn(source.data, "./"));
    source = span_skip(source, source.size > MAX_NAME ? source.size - MAX_NAME : 0);
    while (source.size > 0) {
        Span character = utf8_prefix(source, 1);
        bool is_shown_as_it_is = span_is(character, take_harmless(&source).text);
        bool is_kept = character.size > 1 ? is_shown_as_it_is
                                          : isalnum((unsigned char)*character.data) ||
                                                span_holds(span_of(".-"), *character.data);
        buffer_append(&path, is_kept ? character : span_of("_"));
    }
    buffer_append_text(&path, ".txt");
    return buffer_span(&path).data;
}

static Verdict worst_verdict(const Stress *stress) {
    const Evidence *evidence = &stress->findings.evidence;
    Verdict worst = stress_verdict(stress);
    for (size_t i = 0; i < evidence->test_count; i++)
        if (has_failed(&evidence->tests[i]) && evidence->tests[i].verdict > worst)
            worst = evidence->tests[i].verdict;
    return worst;
}

static void fill_row(GradeRow *row, const char *source, const Stress *stress, Verdict verdict) {
    const Findings *findings = &stress->findings;
    Arena *arena = stress->context->arena;
    row->verdict = verdict;
    for (size_t i = 0; i < findings->evidence.test_count; i++)
        row->tests[i] = findings->evidence.tests[i].verdict;
    snprintf(row->cause, sizeof row->cause, "%s", findings->cause.code ? findings->cause.code : "");
    row->basis = findings->cause.basis;

    Json *object = json_object();
    json_set(object, "source", json_string(showable_string(arena, span_of(source))));
    json_set(object, "verdict", json_string(verdict_name(verdict)));
    if (verdict == VERDICT_COMPILE_ERROR)
        json_set(object, "detail", json_string(stress_detail(stress)));
    json_set(object, "passed",
             json_integer((int64_t)count_tests(&findings->evidence, VERDICT_ACCEPTED)));
    json_set(object, "total", json_integer((int64_t)findings->evidence.test_count));
    diagnosis_add_json(&findings->evidence, findings->cause, object);
    warnings_add_json(findings->warnings, object);
    Buffer line = {.arena = arena};
    json_print(object, &line);
    row->is_done =
        snprintf(row->json, sizeof row->json, "%s", buffer_span(&line).data) < MAX_ROW_JSON;
}

// The row is filled first, so that it is the same with and without reports.
static bool write_report(const Grading *grading, size_t index, Stress *stress) {
    Printer printer = {.text.arena = stress->context->arena};
    if (stress->findings.failure) {
        stress_shrink(stress);
        stress_explain(stress);
    }
    stress_report(&printer, stress, NULL);
    return file_write(report_path(grading, index), buffer_span(&printer.text));
}

static int work(const Grading *grading, size_t index) {
    Invocation *invocation = grading->invocation;
    Context *context = &invocation->context;
    const char *source = grading->grades.sources[index];
    Runner runner;
    Program program = {&runner, context->arena,
                       .is_function = uses_leetcode(invocation->tutor, context)};
    Stress stress = {invocation->tutor, context, &program, .plan = grading->plan};
    if (!runner_open(&runner))
        return STATUS_DONE;
    stress_open(&stress);
    bool is_ready = program_prepare(&program, source);
    if (is_ready) {
        stress_find(&stress);
        stress_explain(&stress);
    }
    bool is_lost = false;
    if (!runner.interruption && !stress.is_broken && (is_ready || program.compile_errors)) {
        fill_row(&grading->grades.rows[index], source, &stress, worst_verdict(&stress));
        is_lost = invocation->flags[FLAG_REPORTS] && !write_report(grading, index, &stress);
    }
    program_close(&program);
    return is_lost ? STATUS_REFUSED : STATUS_DONE;
}

// Its worker has said why, unless the program killed it.
static void fill_row_not_run(const Grading *grading, size_t index) {
    Stress stress = {grading->invocation->tutor, .context = &grading->invocation->context};
    stress_open(&stress);
    fill_row(&grading->grades.rows[index], grading->grades.sources[index], &stress,
             VERDICT_NOT_RUN);
}

// A worker has a group of its own, so each signal reaches it once, through us.
static bool start_workers(Grading *grading) {
    for (int64_t i = 0; i < grading->jobs && grading->started < grading->grades.count; i++) {
        if (grading->workers[i].id != 0)
            continue;
        pid_t id = fork();
        if (id == 0) {
            setpgid(0, 0);
            prctl(PR_SET_PDEATHSIG, SIGTERM);
            signal(SIGTTOU, SIG_IGN);
            progress_turn_off();
            _exit(work(grading, grading->started));
        }
        if (id < 0)
            return grading->started > grading->ended; // then it is tried again later
        grading->workers[i].id = id;
        grading->workers[i].source = grading->started++;
    }
    return true;
}

static void signal_workers(const Grading *grading, int signal) {
    for (int64_t i = 0; i < grading->jobs; i++)
        if (grading->workers[i].id != 0)
            kill(grading->workers[i].id, signal);
}

static void reap_workers(Grading *grading) {
    for (int64_t i = 0; i < grading->jobs; i++) {
        int status;
        pid_t id = grading->workers[i].id;
        if (id == 0 || waitpid(id, &status, WNOHANG | WUNTRACED) <= 0)
            continue;
        if (WIFSTOPPED(status)) { // it paused only after we had been continued
            kill(id, SIGCONT);
            continue;
        }
        grading->workers[i].id = 0;
        grading->ended++;
        grading->lost_report |= WIFEXITED(status) && WEXITSTATUS(status) == STATUS_REFUSED;
        if (!grading->grades.rows[grading->workers[i].source].is_done &&
            !grading->runner.interruption)
            fill_row_not_run(grading, grading->workers[i].source);
    }
}

static bool run_workers(Grading *grading) {
    enum { PROGRESS_MILLISECONDS = 200 };
    Runner *runner = &grading->runner;
    while (grading->ended < (runner->interruption ? grading->started : grading->grades.count)) {
        if (!runner->interruption && !start_workers(grading)) {
            complain("Cannot start a process: %s.", strerror(errno));
            return false;
        }
        progress_show("Graded %zu of %zu sources", grading->ended, grading->grades.count);
        poll(&(struct pollfd){runner->signals, POLLIN, 0}, 1, PROGRESS_MILLISECONDS);
        if (runner_take_signals(runner)) {
            signal_workers(grading, SIGTSTP);
            runner_pause(runner);
            signal_workers(grading, SIGCONT);
        }
        if (runner->interruption)
            signal_workers(grading, SIGTERM);
        reap_workers(grading);
    }
    progress_clear();
    return true;
}

static int print_grades(const Grading *grading) {
    const Invocation *invocation = grading->invocation;
    const Grades *grades = &grading->grades;
    Printer printer = terminal_printer(invocation->context.arena);
    if (invocation->flags[FLAG_JSON])
        grades_print_json(&printer, grades);
    else
        (invocation->flags[FLAG_CSV] ? grades_print_csv : grades_print_table)(&printer, grades);
    print_result(invocation->context.arena, buffer_span(&printer.text));
    if (grading->runner.interruption) {
        complain("Interrupted, so some sources have no row.");
        return STATUS_OF_SIGNALS + grading->runner.interruption;
    }
    if (grading->lost_report)
        return STATUS_REFUSED;
    for (size_t i = 0; i < grades->count; i++)
        if (grades->rows[i].verdict != VERDICT_ACCEPTED)
            return STATUS_NOT_ACCEPTED;
    return STATUS_DONE;
}

static bool read_flags(Grading *grading) {
    const Invocation *invocation = grading->invocation;
    const char *reports = invocation->flags[FLAG_REPORTS];
    int64_t cores = (int64_t)machine_inspect("").cpus;
    grading->jobs = cores < MAX_JOBS ? cores : MAX_JOBS;
    grading->plan = (Plan){.time_limit = JUDGE_TIME_LIMIT * SECOND,
                           .shrink_time = SHRINK_TIME,
                           .runs_every_test = true};
    if (invocation->flags[FLAG_CSV] && invocation->flags[FLAG_JSON])
        complain("Give --csv or --json, not both.");
    else if (reports && !*reports)
        complain("--reports needs the name of a folder.");
    else
        return flag_read_number(invocation, FLAG_JOBS, 1, MAX_JOBS, &grading->jobs) &&
               flag_read_seconds(invocation, FLAG_TIME_LIMIT, MIN_TIME_LIMIT,
                                 &grading->plan.time_limit);
    return false;
}

static int grade(Invocation *invocation) {
    Grading grading = {invocation,
                       .grades.tests = tests_of(invocation->tutor, &invocation->context)};
    const char *reports = invocation->flags[FLAG_REPORTS];
    if (!read_flags(&grading) || !find_sources(invocation, &grading.grades) ||
        (reports && !make_parents(string_printf(invocation->context.arena, "%s/", reports))) ||
        !runner_open(&grading.runner))
        return STATUS_REFUSED;
    size_t size = grading.grades.count * sizeof(GradeRow);
    grading.grades.rows =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (grading.grades.rows == MAP_FAILED)
        return complain("There is not enough memory for %zu sources.", grading.grades.count);
    int status = run_workers(&grading) ? print_grades(&grading) : STATUS_REFUSED;
    munmap(grading.grades.rows, size);
    return status;
}

const Command GRADE_COMMAND = {
    .name = "grade",
    .operands = " SOURCE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Runs every named test on each source, and prints a table.",
    .details =
        "A folder means all the sources in it and below it. The exit status is 0 if all are\n"
        "accepted, else 1. The programs run with your rights: this is no sandbox. For other\n"
        "people's programs, use the Docker image uvad-stress.",
    .example = "uvad grade skyline class/ --csv > grades.csv",
    .uses = USES_TESTS,
    .flags =
        {
            [FLAG_CSV] = {"csv", .meaning = "print a sheet, with a column for each test"},
            [FLAG_JSON] = {"json", .meaning = "print one line of JSON for each source"},
            [FLAG_REPORTS] = {"reports", "FOLDER", "write each source's stress report there"},
            [FLAG_JOBS] = {"jobs", "N",
                           "how many sources run at once (default: one for each core)"},
            [FLAG_TIME_LIMIT] = {"time-limit", "SECONDS", "CPU time for one run (default 3)"},
        },
    .run = grade,
};
