// uvad check
#include "tutor/check.h"
#include "cli/files.h"
#include "cli/messages.h"
#include "cli/verdict.h"

enum { FLAG_JSON };

static void print_words(Arena *arena, const InputFile *input, const Check *check) {
    report_notes(input->name, &input->notes, &input->reading);
    print_verdict(verdict_name(check->comparison.verdict));
    print_paragraph(NULL, check->detail);
    if (check->comparison.verdict != VERDICT_ACCEPTED)
        print_difference(arena, &check->comparison);
    print_mistake(check->mistake);
}

static int run_check(Invocation *invocation) {
    Context *context = &invocation->context;
    const char *const *paths = invocation->operands;
    if (is_stdin(paths[0]) && is_stdin(paths[1]))
        return complain("Only one of INPUT and OUTPUT can be stdin.");
    InputFile input;
    Span output;
    Check check;
    if (!input_file_read(invocation, paths[0], &input) ||
        !file_read(context->arena, paths[1], &output) ||
        !check_output(context, input.cases, output, &check))
        return STATUS_REFUSED;
    if (invocation->flags[FLAG_JSON])
        print_json(context->arena, check_json(context, &check, &input.notes));
    else
        print_words(context->arena, &input, &check);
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
