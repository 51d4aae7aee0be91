#include "cli/grade/table.h"

#include "base/utf8.h"
#include "tutor/report.h"

#include <stdlib.h>

enum { MAX_NAME_WIDTH = 48, VERDICT_WIDTH = 21 };

static size_t count_passed(const Grades *grades, const GradeRow *row) {
    size_t passed = 0;
    for (size_t i = 0; i < grades->tests.count; i++)
        passed += row->tests[i] == VERDICT_ACCEPTED;
    return passed;
}

// A guess is never shown as a fact.
static const char *cause_in_words(Arena *arena, const GradeRow *row) {
    static const char *const OPENINGS[] = {
        [BASIS_SEEN] = "", [BASIS_FITS] = "matches ", [BASIS_GUESS] = "perhaps "};
    return string_printf(arena, "%s%s", OPENINGS[row->basis], row->cause);
}

static void print_row(Printer *printer, const Grades *grades, size_t index, size_t name_width) {
    Arena *arena = printer->text.arena;
    const GradeRow *row = &grades->rows[index];
    Span name = span_of(grades->sources[index]);
    size_t length = utf8_length(name);
    print_harmless(printer, name);
    print(printer, "%*s  %3zu/%zu  ", (int)(length < name_width ? name_width - length : 0), "",
          count_passed(grades, row), grades->tests.count);
    print_style(printer, row->verdict == VERDICT_ACCEPTED ? STYLE_GOOD : STYLE_BAD);
    print(printer, "%-*s", *row->cause ? VERDICT_WIDTH + 2 : 0,
          verdict_in_words(arena, row->verdict));
    print_style(printer, STYLE_PLAIN);
    print(printer, "%s\n", cause_in_words(arena, row));
}

typedef struct {
    const char *label;
    size_t count;
} Tally;

static int most_first(const void *one, const void *other) {
    const Tally *a = one;
    const Tally *b = other;
    return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                                : strcmp(a->label, b->label);
}

static const char *tally_label(Arena *arena, const GradeRow *row) {
    if (*row->cause)
        return cause_in_words(arena, row);
    if (row->verdict == VERDICT_COMPILE_ERROR)
        return "does not compile";
    return row->verdict == VERDICT_NOT_RUN ? "could not be run" : "no cause found";
}

static void print_tallies(Printer *printer, const Grades *grades) {
    Arena *arena = printer->text.arena;
    Tally *tallies = arena_alloc(arena, grades->count * sizeof *tallies);
    size_t kinds = 0;
    size_t done = 0;
    size_t accepted = 0;
    for (const GradeRow *row = grades->rows; tallies && row < grades->rows + grades->count; row++) {
        done += row->is_done;
        accepted += row->is_done && row->verdict == VERDICT_ACCEPTED;
        if (!row->is_done || row->verdict == VERDICT_ACCEPTED)
            continue;
        const char *label = tally_label(arena, row);
        size_t kind = 0;
        while (kind < kinds && strcmp(tallies[kind].label, label) != 0)
            kind++;
        if (kind == kinds)
            tallies[kinds++] = (Tally){label, 0};
        tallies[kind].count++;
    }
    print(printer, "\nAccepted: %zu of %zu.%s\n", accepted, done,
          kinds > 0 ? " The others, by cause:" : "");
    if (kinds > 0)
        qsort(tallies, kinds, sizeof *tallies, most_first);
    for (size_t i = 0; i < kinds; i++)
        print(printer, "%5zu  %s\n", tallies[i].count, tallies[i].label);
}

void grades_print_table(Printer *printer, const Grades *grades) {
    size_t name_width = strlen("Source");
    for (size_t i = 0; i < grades->count; i++) {
        size_t length = utf8_length(span_of(grades->sources[i]));
        name_width = length > name_width ? length : name_width;
    }
    name_width = name_width < MAX_NAME_WIDTH ? name_width : MAX_NAME_WIDTH;
    print_style(printer, STYLE_BOLD);
    print(printer, "%-*s  Passed  %-*s  Cause", (int)name_width, "Source", VERDICT_WIDTH,
          "Verdict");
    print_style(printer, STYLE_PLAIN);
    print(printer, "\n");
    for (size_t i = 0; i < grades->count; i++)
        if (grades->rows[i].is_done)
            print_row(printer, grades, i, name_width);
    print_tallies(printer, grades);
}

// A spreadsheet takes a cell that starts with one of "=+-@" for a formula, even between quotes. An
// apostrophe before it makes it text.
static void print_name_cell(Printer *printer, const char *name) {
    bool is_formula = span_holds(span_of("=+-@"), name[strspn(name, " ")]);
    print(printer, "\"%s", is_formula ? "'" : "");
    for (Span rest = span_of(name); rest.size > 0;) {
        bool is_quote = *rest.data == '"';
        print(printer, "%s%s", take_harmless(&rest).text, is_quote ? "\"" : "");
    }
    print(printer, "\"");
}

void grades_print_csv(Printer *printer, const Grades *grades) {
    print(printer, "source,verdict,passed,total,cause,basis");
    for (size_t i = 0; i < grades->tests.count; i++)
        print(printer, ",%s", grades->tests.items[i]->name);
    print(printer, "\r\n");
    for (const GradeRow *row = grades->rows; row < grades->rows + grades->count; row++) {
        if (!row->is_done)
            continue;
        print_name_cell(printer, grades->sources[row - grades->rows]);
        print(printer, ",%s,%zu,%zu,%s,%s", verdict_name(row->verdict), count_passed(grades, row),
              grades->tests.count, row->cause, *row->cause ? basis_name(row->basis) : "");
        for (size_t i = 0; i < grades->tests.count; i++)
            print(printer, ",%s", verdict_name(row->tests[i]));
        print(printer, "\r\n");
    }
}

void grades_print_json(Printer *printer, const Grades *grades) {
    for (size_t i = 0; i < grades->count; i++)
        if (grades->rows[i].is_done)
            buffer_append_text(&printer->text, grades->rows[i].json);
}
