// uvad stress
#include "base/clock.h"
#include "base/disk.h"
#include "base/machine.h"
#include "commands/class/archive.h"
#include "commands/class/choice.h"
#include "commands/cli/files.h"
#include "commands/cli/running.h"
#include "commands/cli/terminal.h"
#include "commands/judge/report.h"
#include "commands/languages/language.h"
#include "commands/sandbox/processes.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    FLAG_INPUT,
    FLAG_TIME_LIMIT,
    FLAG_SECONDS,
    FLAG_SEED,
    FLAG_SAVE,
    FLAG_JSON,
    FLAG_NO_SANDBOX,
    FLAG_PACKAGES
};

static bool read_input(Invocation *invocation, Span *bytes) {
    const Tutor *tutor = invocation->tutor;
    InputFile input;
    if (!invocation->flags[FLAG_INPUT])
        return true;
    if (!input_file_read(invocation, invocation->flags[FLAG_INPUT], &input))
        return false;
    if (uses_leetcode(tutor, &invocation->context)) {
        Items items = cases_items(input.cases);
        *bytes = input_of_items(tutor, &invocation->context, items);
        return tutor->leetcode.allows(items) ||
               fail_with(invocation->error, "LeetCode would never send %s. It sends %s.",
                         input.name, tutor->leetcode.limits);
    }

    report_notes(&input);
    *bytes = input.bytes;
    return true;
}

static bool read_plan(Invocation *invocation, Plan *plan) {
    int64_t seed = 1;
    *plan = (Plan){.time_limit = JUDGE_TIME_LIMIT * SECOND,
                   .search_time = 20 * SECOND,
                   .uses_debug_build = true};
    if (!flag_read_seconds(invocation, FLAG_TIME_LIMIT, MIN_TIME_LIMIT, &plan->time_limit) ||
        !flag_read_seconds(invocation, FLAG_SECONDS, 0, &plan->search_time) ||
        !flag_read_number(invocation, FLAG_SEED, 0, UINT32_MAX, &seed))
        return false;

    plan->shrink_time = plan->search_time;
    plan->seed = (uint32_t)seed;
    return read_input(invocation, &plan->input);
}

// An input that an earlier run saved in the program's folder is no part of the program.
static bool is_part_of(Arena *arena, const Sources *sources, const char *path) {
    for (Strings file = sources->files; file && *file; file++)
        if (!span_ends_with(span_of(*file), ".in") &&
            is_same_file(path, path_join(arena, sources->folder, *file)))
            return true;
    return false;
}

// The source, the input or the part of the command that `path` leads to, by any link; or NULL.
static const char *file_in_use_at(const Invocation *invocation, const Sources *sources,
                                  const char *path) {
    const char *input = invocation->flags[FLAG_INPUT];
    const char *program = invocation->operands[0];
    struct stat file;
    char executable[PATH_MAX];
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return NULL;
    if (input && is_same_file(path, is_stdin(input) ? "/dev/stdin" : input))
        return "the input";
    if (program &&
        (is_same_file(path, program) || is_part_of(invocation->context.arena, sources, path)))
        return "the program";

    for (char **word = invocation->program; word && *word; word++)
        if (is_same_file(path, *word) ||
            (find_executable(*word, executable) && is_same_file(path, executable)))
            return "a part of the command";
    return NULL;
}

// NULL after a refusal. A saved input is often given back with --input, and must then stay.
static const char *choose_save_path(const Invocation *invocation, const Sources *sources) {
    Arena *arena = invocation->context.arena;
    const char *name = invocation->problem->name;
    const char *path = invocation->flags[FLAG_SAVE];
    if (path) {
        const char *in_use = file_in_use_at(invocation, sources, path);
        if (in_use)
            fail_with(invocation->error, "--save %s would overwrite %s. Choose another file.", path,
                      in_use);
        return in_use ? NULL : path;
    }

    path = string_printf(arena, "%s-failing.in", name);
    for (int number = 2; file_in_use_at(invocation, sources, path); number++)
        path = string_printf(arena, "%s-failing-%d.in", name, number);
    return path;
}

static int report_compile_error(const Invocation *invocation, const Findings *findings) {
    Printer printer = {.text.arena = invocation->context.arena};
    print_indented(&printer, span_of(findings->judge->program->compile_errors));
    print_notice(findings_summary(findings));
    fputs(buffer_span(&printer.text).data, stderr);

    if (invocation->flags[FLAG_JSON])
        print_json(invocation, findings_json(findings));
    return STATUS_REFUSED;
}

static int report(const Invocation *invocation, const Findings *findings, const char *save_path) {
    if (findings->tested->verdict == VERDICT_COMPILE_ERROR)
        return report_compile_error(invocation, findings);

    const JudgedRun *failure = findings->failure.run;
    bool is_saved = failure && file_write(invocation, save_path, failure->seen.input, false);
    if (invocation->flags[FLAG_JSON]) {
        print_json(invocation, findings_json(findings));
    } else {
        Printer printer = terminal_printer(invocation->context.arena);
        findings_report(&printer, findings, is_saved ? save_path : NULL);
        print_result(invocation, buffer_span(&printer.text));
    }

    if (!failure)
        return STATUS_DONE;
    return is_saved ? STATUS_NOT_ACCEPTED : STATUS_REFUSED;
}

// The program to test.
typedef struct {
    Sources sources;    // with no main source for a command
    const char *remark; // on how it was chosen; or NULL
} Chosen;

static int judge_and_report(const Invocation *invocation, Judge *judge, Chosen chosen) {
    Runner *runner = judge->program->runner;
    Sources sources = chosen.sources;
    const char *save_path = choose_save_path(invocation, &sources);
    if (!save_path)
        return STATUS_REFUSED;

    if (sources.main && runner->sandbox_mode == SANDBOX_MISSING)
        print_notice(
            "This kernel has no sandbox (Landlock), so the program runs with your rights.");
    if (sources.main)
        runner_show(runner, "Building %s%s", sources.shown, sources.main);

    Tested tested = judge_test(judge, sources);
    if (!has_machine_worked(invocation, tested.end))
        return STATUS_REFUSED;

    Shrunk shrunk = judge_shrink(judge, &tested);
    if (!has_machine_worked(invocation, shrunk.end))
        return STATUS_REFUSED;

    Explained explained = judge_explain(judge, &tested, shrunk.failure);
    if (!has_machine_worked(invocation, explained.end))
        return STATUS_REFUSED;

    if (explained.end.outcome == STEP_INTERRUPTED && !shrunk.failure.run) {
        fail_with(invocation->error, "Interrupted after %zu runs, none of which failed.",
                  judge->run_count);
        return status_when_stopped(runner);
    }
    return report(invocation,
                  &(Findings){judge, &tested, shrunk.failure, &explained, chosen.remark},
                  save_path);
}

// The operand is a source, a folder, an archive, or an executable file, which is a command.
static bool open_operand(const Invocation *invocation, Submission *submission, Program *program) {
    const char *path = invocation->operands[0];
    struct stat file;
    if (stat(path, &file) != 0)
        return fail_with(invocation->error, "Cannot read %s: %s.", path, strerror(errno));

    if (S_ISDIR(file.st_mode) || is_archive_name(path))
        submission_open(submission, &(Upload){.path = path, .shown = path}, 1, path);
    else if (language_of(path))
        submission_open_file(submission, path, path, true);
    else if (access(path, X_OK) == 0)
        program_take_command(program, STRINGS(string_printf(program->arena, "%s%s",
                                                            *path == '/' ? "" : "./", path)));
    else
        return fail_with(invocation->error,
                         "%s is not executable, and does not end in %s. For another language, "
                         "give the command that runs it after \"--\".",
                         path, source_endings().text);
    return true;
}

// A second program with right values may be the one that is meant.
static bool is_clear_choice(const Invocation *invocation, const Choice *choice) {
    const Candidate *best = choice->best;
    Buffer names = {.arena = invocation->context.arena};
    size_t count = 0;

    if (count_right_values(&best->tested.evidence) > 0)
        buffer_printf(&names, "%s %s", count++ > 0 ? "," : "", best->program.source);
    for (size_t i = 0; i < choice->other_count; i++)
        if (choice->others[i].has_right_values)
            buffer_printf(&names, "%s %s", count++ > 0 ? "," : "", choice->others[i].source);

    return count <= 1 || fail_with(invocation->error,
                                   "%s holds %zu programs that print the right values for a "
                                   "test:%s. Name one of them, or a folder "
                                   "that holds only one.",
                                   invocation->operands[0], count, buffer_span(&names).data);
}

static bool take_choice(const Invocation *invocation, const Choice *choice, Chosen *chosen) {
    const Candidate *best = choice->best;
    if (!is_clear_choice(invocation, choice))
        return false;
    if (best->not_run)
        return fail_with(invocation->error, "%s", best->not_run);

    chosen->sources = best->program.sources;
    if (choice->other_count > 0)
        chosen->remark =
            string_printf(invocation->context.arena,
                          "Of the %zu programs in %s, this report is about the best one: %s.",
                          choice->other_count + 1, invocation->operands[0], best->program.source);
    return true;
}

// It is the one that grade would take.
static bool choose_program(const Invocation *invocation, const Judge *judge,
                           const Submission *submission, Chosen *chosen) {
    *chosen = (Chosen){.sources = *submission->programs};
    if (submission->count <= 1 && !submission->refusal)
        return true;

    Grading grading = {.tutor = judge->tutor,
                       .context = judge->context,
                       .plan = {.time_limit = judge->plan.time_limit,
                                .runs_every_test = true,
                                .cores_for_hangs = machine_inspect("").cpus}};
    Choice choice;
    bool is_chosen =
        choice_make(&choice, &grading, submission) && take_choice(invocation, &choice, chosen);
    choice_close(&choice);
    return is_chosen;
}

static int stress_program(Invocation *invocation, Judge *judge, Submission *submission) {
    Program *program = judge->program;
    bool is_command = invocation->program != NULL;
    if (!open_runner(invocation, program->runner, !is_command))
        return STATUS_REFUSED;

    if (is_command)
        program_take_command(program, (Strings)invocation->program);
    else if (!open_operand(invocation, submission, program))
        return STATUS_REFUSED;

    if (invocation->flags[FLAG_PACKAGES])
        return submission->missing.size > 0 ? print_packages(&submission->missing) : STATUS_DONE;

    Chosen chosen;
    if (!choose_program(invocation, judge, submission, &chosen))
        return status_when_stopped(program->runner);
    return judge_and_report(invocation, judge, chosen);
}

static int run_stress(Invocation *invocation) {
    Context *context = &invocation->context;
    Runner runner = runner_for(invocation->flags[FLAG_NO_SANDBOX]);
    Submission submission = submission_for(invocation, &runner);
    Program program = {
        .runner = &runner, .arena = context->arena, .is_leetcode = submission.function != NULL};
    Judge judge = {.tutor = invocation->tutor, .context = context, .program = &program};
    if (!invocation->flags[FLAG_PACKAGES] && !read_plan(invocation, &judge.plan))
        return STATUS_REFUSED;

    int status = stress_program(invocation, &judge, &submission);

    judge_close(&judge);
    program_close(&program);
    submission_close(&submission);
    folder_remove(runner.parent_folder);
    return status;
}

const Command STRESS_COMMAND = {
    .name = "stress",
    .operands = " SOURCE",
    .min_operands = 1,
    .max_operands = 1,
    .takes_program = true,
    .takes_sources = true,
    .summary = "Finds the smallest input that a program fails, and says why.",
    .details = "SOURCE is a source, a folder, whose best program is taken, or an executable file.\n"
               "With --format leetcode, a source is the text of LeetCode's editor.\n"
               "A source is built and run in a sandbox. A command and an executable file are not.",
    .example = "uvad stress skyline my-program.cpp",
    .uses = USES_TESTS,
    .flags =
        {
            [FLAG_INPUT] = {"input", "FILE", "try this input first"},
            [FLAG_TIME_LIMIT] = {"time-limit", "SECONDS", "CPU time for one run (default 3)"},
            [FLAG_SECONDS] = {"seconds", "SECONDS",
                              "time to search, and time to shrink (default 20)"},
            [FLAG_SEED] = {"seed", "N", "random seed (default 1)"},
            [FLAG_SAVE] = {"save", "FILE", "where to save the input (default PROBLEM-failing.in)"},
            [FLAG_JSON] = {"json", .meaning = "print one JSON object in place of the words"},
            [FLAG_NO_SANDBOX] = NO_SANDBOX_FLAG,
            [FLAG_PACKAGES] = PACKAGES_FLAG,
        },
    .run = run_stress,
};
