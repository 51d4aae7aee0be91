// The commands that start no process: solve, check, generate and tests.
#include "base/disk.h"
#include "commands/cli/files.h"
#include "commands/cli/terminal.h"
#include "tutor/package.h"
#include "tutor/report.h"

#include <stdio.h>

enum { FLAG_EXPLAIN };

static Span explained_answer(const Tutor *tutor, Context *context, Cases cases) {
    Buffer out = {.arena = context->arena};
    for (size_t i = 0; i < cases.count; i++) {
        buffer_append_text(&out, i > 0 ? "\n" : "");
        tutor->explain(context, case_at(cases, i), &out);
        cases.problem->answer_text(context, case_at(cases, i), 1, &out);
    }
    return buffer_span(&out);
}

static int solve(Invocation *invocation) {
    Context *context = &invocation->context;
    bool explains = invocation->flags[FLAG_EXPLAIN] != NULL;
    InputFile input;
    if (explains && !invocation->tutor)
        return REFUSE(invocation, "%s has no steps to explain.", invocation->problem->name);
    if (!input_file_read(invocation, invocation->operands[0], &input))
        return STATUS_REFUSED;

    report_notes(&input);
    return print_result(invocation, explains
                                        ? explained_answer(invocation->tutor, context, input.cases)
                                        : cases_answer(input.cases, context));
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
    .flags = {[FLAG_EXPLAIN] = {"explain", .meaning = "print the steps before each answer"}},
    .run = solve,
};

enum { FLAG_JSON };

static int run_check(Invocation *invocation) {
    Context *context = &invocation->context;
    const char *const *paths = invocation->operands;
    if (is_stdin(paths[0]) && is_stdin(paths[1]))
        return REFUSE(invocation, "Only one of INPUT and OUTPUT can be stdin.");

    InputFile input;
    Span output;
    Check check;
    if (!input_file_read(invocation, paths[0], &input) ||
        !file_read(invocation, paths[1], &output) ||
        !check_output(context, input.cases, output, &check))
        return STATUS_REFUSED;

    const Mistake *similar = mistake_like(context, (Sample){input.cases, .check = &check});
    if (invocation->flags[FLAG_JSON]) {
        print_json(invocation, check_json(context, &check, similar, &input.notes));
    } else {
        report_notes(&input);
        Printer printer = terminal_printer(context->arena);
        report_check(&printer, &check, similar);
        print_result(invocation, buffer_span(&printer.text));
    }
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
    return print_result(invocation,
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

static int write_tests(Invocation *invocation) {
    const char *folder = invocation->operands[0];
    Package package;
    if (!folder_is_new(invocation, folder) ||
        !package_make(invocation->tutor, &invocation->context, &package))
        return STATUS_REFUSED;

    for (const Named *file = package.files; file < package.files + package.count; file++)
        if (!file_write(invocation, path_join(invocation->context.arena, folder, file->name.data),
                        file->value, true))
            return STATUS_REFUSED;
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
    .uses = USES_TESTS,
    .run = write_tests,
};
