// uvad solve
#include "cli/files.h"
#include "cli/messages.h"

static int solve(Invocation *invocation) {
    InputFile input;
    if (!input_file_read(invocation, invocation->operands[0], &input))
        return STATUS_REFUSED;
    report_notes(input.name, &input.notes, &input.reading);
    return print_result(invocation->context.arena, cases_answer(input.cases, &invocation->context));
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = " [FILE]",
    .max_operands = 1,
    .summary = "Prints the judge's output for an input.",
    .details = "With no FILE, or with -, it reads stdin.",
    .example = "uvad solve skyline city.in",
    .uses = READS_TEXT,
    .run = solve,
};
