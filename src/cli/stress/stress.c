// uvad stress
#include "base/clock.h"
#include "base/decimal.h"
#include "cli/files.h"
#include "cli/stress/report.h"
#include "cli/stress/workspace.h"
#include "cli/terminal.h"

#include <stdlib.h>

enum { FLAG_INPUT, FLAG_TIME_LIMIT, FLAG_SECONDS, FLAG_SEED, FLAG_SAVE, FLAG_JSON };
enum { MAX_SECONDS = 86400, STATUS_OF_SIGNALS = 128 };

static bool read_seconds(const Invocation *invocation, size_t flag, double min, int64_t *time) {
    const char *text = invocation->flags[flag];
    if (!text)
        return true;
    char *end;
    double seconds = strtod(text, &end);
    if (end > text && !text[strspn(text, "0123456789.")] && !*end && seconds >= min &&
        seconds <= MAX_SECONDS) {
        *time = (int64_t)(seconds * (double)SECOND);
        return true;
    }
    complain("\"--%s\" is %s; it must be a number of seconds from %g to %d.",
             STRESS_COMMAND.flags[flag].name, quote(span_of(text)).text, min, MAX_SECONDS);
    return false;
}

static bool read_seed(Invocation *invocation, uint32_t *seed) {
    static const Field SEED = {"--seed", 0, UINT32_MAX};
    const char *text = invocation->flags[FLAG_SEED];
    int64_t value = *seed;
    if (text && !(decimal_read(span_of(text), &value) && field_allows(&SEED, value))) {
        field_refuse(&SEED, ERROR_INVALID_PARAMETER, quote(span_of(text)).text,
                     invocation->context.error);
        complain("%s", invocation->context.error->detail);
        return false;
    }
    *seed = (uint32_t)value;
    return true;
}

static bool read_input(Invocation *invocation, Span *bytes) {
    InputFile input;
    if (!invocation->flags[FLAG_INPUT])
        return true;
    if (!input_file_read(invocation, invocation->flags[FLAG_INPUT], &input))
        return false;
    report_notes(&input);
    *bytes = input.bytes;
    return true;
}

static bool read_plan(Invocation *invocation, Plan *plan) {
    *plan = (Plan){.time_limit = 3 * SECOND, .duration = 20 * SECOND, .seed = 1};
    return read_seconds(invocation, FLAG_TIME_LIMIT, 0.01, &plan->time_limit) &&
           read_seconds(invocation, FLAG_SECONDS, 0, &plan->duration) &&
           read_seed(invocation, &plan->seed) && read_input(invocation, &plan->input);
}

static int report(const Invocation *invocation, const Hunt *hunt) {
    const Attempt *failure = hunt->findings.failure;
    Buffer usual = {.arena = invocation->context.arena};
    buffer_printf(&usual, "%s-failing.in", invocation->problem->name);
    const char *path =
        invocation->flags[FLAG_SAVE] ? invocation->flags[FLAG_SAVE] : buffer_span(&usual).data;
    bool is_saved = failure && file_write(path, failure->input);
    if (invocation->flags[FLAG_JSON])
        report_as_json(hunt);
    else
        report_in_words(hunt, is_saved ? path : NULL);
    if (!failure)
        return STATUS_DONE;
    return is_saved ? STATUS_NOT_ACCEPTED : STATUS_REFUSED;
}

static bool prepare(const Invocation *invocation, Program *program) {
    return invocation->program
               ? program_starts_as(program, (const char *const *)invocation->program)
               : program_prepare(program, invocation->operands[0]);
}

static int stress(Invocation *invocation) {
    Runner runner;
    Program program = {.runner = &runner, .arena = invocation->context.arena};
    Hunt hunt = {
        .problem = invocation->problem, .context = &invocation->context, .program = &program};
    if (!read_plan(invocation, &hunt.plan) || !runner_open(&runner))
        return STATUS_REFUSED;
    bool has_run = prepare(invocation, &program) && hunt_run(&hunt);
    workspace_remove(program.workspace);
    int status = STATUS_REFUSED;
    if (runner.interruption && !hunt.findings.failure) {
        complain("Interrupted after %zu runs, none of which failed.", hunt.findings.runs);
        status = STATUS_OF_SIGNALS + runner.interruption;
    } else if (has_run) {
        status = report(invocation, &hunt);
    }
    hunt_close(&hunt);
    return status;
}

const Command STRESS_COMMAND = {
    .name = "stress",
    .operands = " SOURCE",
    .min_operands = 1,
    .max_operands = 1,
    .takes_program = true,
    .summary = "Finds the smallest input that a program fails, and says why.",
    .details = "SOURCE ends in .c, .cc, .cpp, .cxx, .java, .py or .js, or is an executable file.\n"
               "The program runs with your rights: this is no sandbox.",
    .example = "uvad stress skyline my-program.cpp",
    .flags =
        {
            [FLAG_INPUT] = {"input", "FILE", .meaning = "try only this input, and shrink it"},
            [FLAG_TIME_LIMIT] = {"time-limit", "SECONDS", .meaning = "CPU time for one run (3)"},
            [FLAG_SECONDS] = {"seconds", "SECONDS",
                              .meaning = "for the search, and again for shrinking (20)"},
            [FLAG_SEED] = {"seed", "N", .meaning = "each searches other inputs (1)"},
            [FLAG_SAVE] = {"save", "FILE", .meaning = "for the failing input (PROBLEM-failing.in)"},
            [FLAG_JSON] = {"json", .meaning = "print one JSON object in place of the words"},
        },
    .run = stress,
};
