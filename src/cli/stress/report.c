#include "cli/stress/report.h"

#include "cli/stress/summary.h"
#include "cli/verdict.h"
#include "tutor/output.h"

enum { LINES_AT_EACH_END = 3, MAX_ERROR_LINES = 6 };

static size_t count_lines(Span text) {
    size_t count = 0;
    for (; text.size > 0; count++)
        output_take_line(&text);
    return count;
}

static void print_heading(const char *heading, const char *rest) {
    putchar('\n');
    set_style(STYLE_BOLD);
    fputs(heading, stdout);
    set_style(STYLE_PLAIN);
    print_harmless(stdout, span_of(rest));
    puts(":");
}

static void print_input(Arena *arena, const Findings *findings, const char *saved_as) {
    Buffer rest = {.arena = arena};
    if (saved_as)
        buffer_printf(&rest, ", saved as %s", saved_as);
    print_heading(findings->is_shrunk ? "Smallest input" : "Smallest input so far",
                  buffer_span(&rest).data);
    Span input = findings->failure->input;
    size_t lines = count_lines(input);
    if (lines > MAX_SHOWN_LINES) {
        print_indented(stdout,
                       span_between(input.data, output_skip_lines(input, LINES_AT_EACH_END).data));
        printf("  ... %zu more lines ...\n", lines - LINES_AT_EACH_END - LINES_AT_EACH_END);
        input = output_skip_lines(input, lines - LINES_AT_EACH_END);
    }
    print_indented(stdout, input);
}

// The case with the first difference, or the last where the output is right. Where an input has
// several, each has one line of the output.
static void print_picture(Context *context, const Attempt *failure) {
    const Comparison *comparison = &failure->check.comparison;
    Cases cases = failure->cases;
    if (cases.count == 0 || failure->result == RESULT_PRESENTATION_ERROR ||
        cases_items(cases).count > MAX_SHOWN_LINES)
        return;
    bool is_wrong = comparison->verdict == VERDICT_WRONG_ANSWER;
    size_t index = is_wrong ? comparison->expected_line_index : cases.count - 1;
    Span output = failure->result == RESULT_WRONG_ANSWER ? failure->check.output : span_of("");
    Buffer picture = {.arena = context->arena};
    tutor_of(cases.problem)
        ->draw(context, case_at(cases, index), output_skip_lines(output, index), &picture);
    putchar('\n');
    print_indented(stdout, buffer_span(&picture));
}

static void print_errors(Span errors) {
    if (output_is_blank(errors))
        return;
    size_t lines = count_lines(errors);
    print_heading(lines > MAX_ERROR_LINES ? "The end of stderr" : "Stderr", "");
    print_indented(
        stdout, output_skip_lines(errors, lines > MAX_ERROR_LINES ? lines - MAX_ERROR_LINES : 0));
}

static void print_test(Arena *arena, const NamedTest *test) {
    if (!test)
        return;
    Buffer label = {.arena = arena};
    Buffer text = {.arena = arena};
    buffer_printf(&label, "Failed test (%s)", test->name);
    buffer_printf(&text, "%s %s", test->about, test->hint);
    putchar('\n');
    print_paragraph(buffer_span(&label).data, buffer_span(&text).data);
}

void report_in_words(const Hunt *hunt, const char *saved_as) {
    const Findings *findings = &hunt->findings;
    const Attempt *failure = findings->failure;
    Arena *arena = hunt->context->arena;
    print_verdict(result_name(failure ? failure->result : RESULT_ACCEPTED));
    print_paragraph(NULL, summary_of(hunt->problem, arena, findings));
    if (!failure)
        return;
    print_input(arena, findings, saved_as);
    if (failure->check.comparison.verdict != VERDICT_ACCEPTED)
        print_difference(arena, &failure->check.comparison);
    print_picture(hunt->context, failure);
    print_errors(failure->run.errors);
    if (findings->sanitizer) {
        putchar('\n');
        print_paragraph("Sanitizer", findings->sanitizer);
    }
    print_test(arena, findings->origin.test);
    if (failure->result == RESULT_WRONG_ANSWER)
        print_mistake(failure->check.mistake);
}
