#include "tutor/report.h"

#include "base/utf8.h"

#include <ctype.h>

enum { LABEL_WIDTH = 12, EXCERPT_LENGTH = 64, LINES_AT_EACH_END = 3, MAX_LISTED_TESTS = 6 };

const char *verdict_in_words(Arena *arena, Verdict verdict) {
    Buffer words = {.arena = arena};
    const char *name = verdict_name(verdict);
    buffer_printf(&words, "%c", toupper((unsigned char)*name));
    while (*++name)
        buffer_printf(&words, "%c", *name == '_' ? ' ' : *name);
    return buffer_span(&words).data;
}

void report_verdict(Printer *printer, Verdict verdict, const char *detail) {
    print_style(printer, verdict == VERDICT_ACCEPTED ? STYLE_GOOD : STYLE_BAD);
    print(printer, "%s", verdict_in_words(printer->text.arena, verdict));
    print_style(printer, STYLE_PLAIN);
    print(printer, "\n");
    print_sentences(printer, detail);
}

// Where only white space differs, it is what must be seen.
static void print_part(Printer *printer, Span text, bool shows_space) {
    while (text.size > 0) {
        Span character = utf8_prefix(text, 1);
        if (span_is(character, "\n"))
            print(printer, "%s", shows_space ? "↵" : "");
        else if (span_is(character, " ") && shows_space)
            print(printer, "·");
        else
            print_harmless(printer, character);
        text = span_skip(text, character.size);
    }
}

// The end of the line before the one with the difference; empty if there is none.
static Span line_before(Span text, const Side *side) {
    Span before = span_between(text.data, side->line.data ? side->line.data : span_end(text));
    before.size -= span_ends_with(before, "\n");
    Span line = span_between(line_start(before, span_end(before)), span_end(before));
    size_t length = utf8_length(line);
    return span_skip(line,
                     utf8_prefix(line, length > EXCERPT_LENGTH ? length - EXCERPT_LENGTH : 0).size);
}

// Where one side has no more lines, each shows its line before too, so that both can be counted.
static void print_side(Printer *printer, const Check *check, const Side *side, Excerpt shown) {
    const Comparison *comparison = &check->comparison;
    bool is_expected = side == &comparison->expected;
    Span earlier = line_before(is_expected ? check->expected : check->output, side);
    print(printer, "  %-*s", LABEL_WIDTH - 2, is_expected ? "Expected" : "Output");
    if (earlier.size > 0 && (!comparison->expected.line.data || !comparison->actual.line.data)) {
        print_harmless(printer, earlier);
        print(printer, "\n%*s", LABEL_WIDTH, "");
    }

    if (!shown.text) {
        print(printer, "%s\n", earlier.size > 0 ? "(no more lines)" : "(nothing)");
        return;
    }

    bool shows_space = comparison->verdict == VERDICT_PRESENTATION_ERROR;
    Span text = span_of(shown.text);
    Span before = utf8_prefix(text, shown.before);
    Span rest = span_skip(text, before.size);
    Span found = utf8_prefix(rest, utf8_length(side->found));
    print_part(printer, before, shows_space);
    print_style(printer, is_expected ? STYLE_GOOD : STYLE_BAD);
    print_part(printer, found, shows_space);
    print_style(printer, STYLE_PLAIN);
    print_part(printer, span_skip(rest, found.size), shows_space);

    bool goes_on =
        utf8_length(span_between(side->spot, span_end(side->line))) > utf8_length(rest) + 1;
    print(printer, "%s\n", goes_on ? "..." : "");
}

void report_difference(Printer *printer, const Check *check) {
    const Comparison *comparison = &check->comparison;
    if (comparison->verdict == VERDICT_ACCEPTED)
        return;

    Excerpts excerpts = excerpts_of(printer->text.arena, comparison, EXCERPT_LENGTH);
    print(printer, "\n");
    print_side(printer, check, &comparison->expected, excerpts.expected);
    print_side(printer, check, &comparison->actual, excerpts.actual);
    print(printer, "%*s^ line %zu, column %zu\n", LABEL_WIDTH + (int)excerpts.actual.before, "",
          comparison->place.line, comparison->place.column);
}

void report_check(Printer *printer, const Check *check, const Mistake *similar) {
    report_verdict(printer, check->comparison.verdict, check->detail);
    report_difference(printer, check);
    if (similar)
        print_paragraph(printer,
                        string_printf(printer->text.arena, "Similar mistake (%s)", similar->code),
                        similar->detail);
    else if (check->hint)
        print_paragraph(printer, "Perhaps", check->hint);
}

void report_input(Printer *printer, const char *heading, Span input) {
    print_paragraph(printer, heading, "");
    size_t lines = count_lines(input);
    if (lines > MAX_SHOWN_LINES) {
        print_indented(printer,
                       span_between(input.data, skip_lines(input, LINES_AT_EACH_END).data));
        print(printer, "  ... %zu more lines ...\n", lines - LINES_AT_EACH_END - LINES_AT_EACH_END);
        input = skip_lines(input, lines - LINES_AT_EACH_END);
    }
    print_indented(printer, input);
}

// Where an input has several cases, each has one line of the output.
void report_picture(Printer *printer, Context *context, const Observation *failure) {
    Cases cases = failure->cases;
    if (cases.count == 0 || failure->verdict != VERDICT_WRONG_ANSWER ||
        cases_items(cases).count > MAX_SHOWN_LINES)
        return;

    size_t index = failure->check.spot.case_index;
    Span values = values_of(context, cases, failure->check.output);
    Buffer picture = {.arena = context->arena};
    tutor_of(cases.problem)
        ->draw(context, case_at(cases, index), skip_lines(values, index), &picture);
    print(printer, "%s", picture.size > 0 ? "\n" : "");
    print_indented(printer, buffer_span(&picture));
}

static void list_tests(const Evidence *evidence, bool lists_failed, size_t count, Buffer *out) {
    size_t listed = 0;
    buffer_printf(out, " %s:", lists_failed ? "Failed" : "Passed");
    for (size_t i = 0; i < evidence->test_count && listed < MAX_LISTED_TESTS; i++) {
        const Observation *seen = &evidence->tests[i];
        if (lists_failed ? has_failed(seen) : seen->verdict == VERDICT_ACCEPTED)
            buffer_printf(out, "%s %s", listed++ > 0 ? "," : "", seen->test->name);
    }

    if (count > listed)
        buffer_printf(out, " and %zu more", count - listed);
    buffer_append_text(out, ".");
}

// Names the first test of each verdict.
static void list_verdicts(const Evidence *evidence, Buffer *out) {
    bool is_listed[VERDICT_NOT_RUN] = {0};

    for (size_t i = 0; i < evidence->test_count; i++) {
        const Observation *seen = &evidence->tests[i];
        if (!has_failed(seen) || is_listed[seen->verdict])
            continue;

        is_listed[seen->verdict] = true;
        size_t others = count_tests(evidence, seen->verdict) - 1;
        buffer_printf(out, " %s: %s", verdict_in_words(out->arena, seen->verdict),
                      seen->test->name);
        if (others > 0)
            buffer_printf(out, " and %zu more", others);
        buffer_append_text(out, ".");
    }
}

void report_tests(Printer *printer, const Evidence *evidence, Verdict headline) {
    size_t passed = count_tests(evidence, VERDICT_ACCEPTED);
    size_t not_run = count_tests(evidence, VERDICT_NOT_RUN);
    size_t failed = evidence->test_count - passed - not_run;
    if (passed + failed == 0)
        return;

    Buffer text = {.arena = printer->text.arena};
    buffer_printf(&text, "%zu passed, %zu failed", passed, failed);
    if (not_run > 0)
        buffer_printf(&text, ", %zu not run", not_run);
    buffer_append_text(&text, ".");

    bool lists_failed = passed > 0 && (failed <= MAX_LISTED_TESTS || passed > MAX_LISTED_TESTS);
    if (passed > 0 && failed > 0)
        list_tests(evidence, lists_failed, lists_failed ? failed : passed, &text);

    bool has_told_all = lists_failed && count_tests(evidence, headline) == failed;
    if (!has_told_all)
        list_verdicts(evidence, &text);

    print_paragraph(printer, "Tests", buffer_span(&text).data);
}

void report_cause(Printer *printer, Cause cause) {
    static const char *const LABELS[] = {
        [BASIS_SEEN] = "Cause", [BASIS_FITS] = "This matches", [BASIS_GUESS] = "Perhaps"};
    if (cause.basis == BASIS_FITS)
        cause.detail = string_printf(printer->text.arena, "%s (%s)", cause.detail, cause.code);
    if (cause.code)
        print_paragraph(printer, LABELS[cause.basis], cause.detail);
}
