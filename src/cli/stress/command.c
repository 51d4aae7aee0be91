// uvad stress
#include "base/clock.h"
#include "cli/files.h"
#include "cli/stress/report.h"
#include "cli/terminal.h"
#include "runner/processes.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FLAG_INPUT, FLAG_TIME_LIMIT, FLAG_SECONDS, FLAG_SEED, FLAG_SAVE, FLAG_JSON };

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
        if (tutor->leetcode.allows(items))
            return true;
        complain("LeetCode would never send %s. It sends %s.", input.name, tutor->leetcode.limits);
        return false;
    }
    report_notes(&input);
    *bytes = input.bytes;
    return true;
}

static bool read_plan(Invocation *invocation, Plan *plan) {
    int64_t seed = 1;
    *plan = (Plan){.time_limit = JUDGE_TIME_LIMIT * SECOND, .search_time = 20 * SECOND};
    if (!flag_read_seconds(invocation, FLAG_TIME_LIMIT, MIN_TIME_LIMIT, &plan->time_limit) ||
        !flag_read_seconds(invocation, FLAG_SECONDS, 0, &plan->search_time) ||
        !flag_read_number(invocation, FLAG_SEED, 0, UINT32_MAX, &seed))
        return false;
    plan->shrink_time = plan->search_time;
    plan->seed = (uint32_t)seed;
    return read_input(invocation, &plan->input);
}

static bool is_same_file(const struct stat *file, const char *path) {
    struct stat other;
    return path && stat(path, &other) == 0 && other.st_dev == file->st_dev &&
           other.st_ino == file->st_ino;
}

// The source, the input or the part of the command that `path` leads to, by any link; or NULL.
static const char *file_in_use_at(const Invocation *invocation, const char *path) {
    const char *input = invocation->flags[FLAG_INPUT];
    struct stat file;
    char executable[PATH_MAX];
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return NULL;
    if (input && is_same_file(&file, is_stdin(input) ? "/dev/stdin" : input))
        return "the input";
    if (is_same_file(&file, invocation->operands[0]))
        return "the program";
    for (char **word = invocation->program; word && *word; word++)
        if (is_same_file(&file, *word) ||
            (find_executable(*word, executable) && is_same_file(&file, executable)))
            return "a part of the command";
    return NULL;
}

// NULL after a refusal. A saved input is often given back with --input, and must then stay.
static const char *choose_save_path(const Invocation *invocation) {
    Arena *arena = invocation->context.arena;
    const char *name = invocation->problem->name;
    const char *path = invocation->flags[FLAG_SAVE];
    if (path) {
        const char *in_use = file_in_use_at(invocation, path);
        if (in_use)
            complain("--save %s would overwrite %s. Choose another file.", path, in_use);
        return in_use ? NULL : path;
    }
    path = string_printf(arena, "%s-failing.in", name);
    for (int number = 2; file_in_use_at(invocation, path); number++)
        path = string_printf(arena, "%s-failing-%d.in", name, number);
    return path;
}

static int report_compile_error(const Invocation *invocation, const Stress *stress) {
    Arena *arena = invocation->context.arena;
    Printer printer = {.text.arena = arena};
    print_indented(&printer, span_of(stress->program->compile_errors));
    complain("%s", stress_summary(stress));
    fputs(buffer_span(&printer.text).data, stderr);
    if (invocation->flags[FLAG_JSON])
        print_json(arena, stress_json(stress));
    return STATUS_REFUSED;
}

static int report(const Invocation *invocation, const Stress *stress, const char *save_path) {
    Arena *arena = invocation->context.arena;
    const JudgedRun *failure = stress->findings.failure;
    bool is_saved = failure && file_write(save_path, failure->seen.input);
    if (invocation->flags[FLAG_JSON]) {
        print_json(arena, stress_json(stress));
    } else {
        Printer printer = terminal_printer(arena);
        stress_report(&printer, stress, is_saved ? save_path : NULL);
        print_result(arena, buffer_span(&printer.text));
    }
    if (!failure)
        return STATUS_DONE;
    return is_saved ? STATUS_NOT_ACCEPTED : STATUS_REFUSED;
}

static int test_and_report(const Invocation *invocation, Stress *stress, const char *save_path) {
    Program *program = stress->program;
    bool is_ready = invocation->program
                        ? program_starts_as(program, (const char *const *)invocation->program)
                        : program_prepare(program, invocation->operands[0]);
    if (is_ready) {
        stress_find(stress);
        stress_shrink(stress);
        stress_explain(stress);
    }
    if (program->runner->interruption && !stress->findings.failure) {
        complain("Interrupted after %zu runs, none of which failed.", stress->findings.runs);
        return STATUS_OF_SIGNALS + program->runner->interruption;
    }
    if (program->compile_errors)
        return report_compile_error(invocation, stress);
    return is_ready && !stress->is_broken ? report(invocation, stress, save_path) : STATUS_REFUSED;
}

static int run_stress(Invocation *invocation) {
    Context *context = &invocation->context;
    Runner runner;
    Program program = {&runner, context->arena,
                       .is_function = uses_leetcode(invocation->tutor, context)};
    Stress stress = {invocation->tutor, context, .program = &program};
    const char *save_path = choose_save_path(invocation);
    if (!save_path || !read_plan(invocation, &stress.plan) || !runner_open(&runner))
        return STATUS_REFUSED;
    stress_open(&stress);
    int status = test_and_report(invocation, &stress, save_path);
    stress_close(&stress);
    program_close(&program);
    return status;
}

const Command STRESS_COMMAND = {
    .name = "stress",
    .operands = " SOURCE",
    .min_operands = 1,
    .max_operands = 1,
    .takes_program = true,
    .summary = "Finds the smallest input that a program fails, and says why.",
    .details = "SOURCE ends in " SOURCE_ENDINGS ", or is an executable file.\n"
               "With --format leetcode, a SOURCE is the text of LeetCode's editor.\n"
               "The program runs with your rights: this is no sandbox.",
    .example = "uvad stress skyline my-program.cpp",
    .uses = USES_TESTS,
    .flags =
        {
            [FLAG_INPUT] = {"input", "FILE", "start from this input, in place of a search"},
            [FLAG_TIME_LIMIT] = {"time-limit", "SECONDS", "CPU time for one run (default 3)"},
            [FLAG_SECONDS] = {"seconds", "SECONDS",
                              "time to search, and time to shrink (default 20)"},
            [FLAG_SEED] = {"seed", "N", "random seed (default 1)"},
            [FLAG_SAVE] = {"save", "FILE", "where to save the input (default PROBLEM-failing.in)"},
            [FLAG_JSON] = {"json", .meaning = "print one JSON object in place of the words"},
        },
    .run = run_stress,
};
