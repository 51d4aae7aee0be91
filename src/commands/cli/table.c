#include "commands/cli/table.h"

#include "base/utf8.h"
#include "commands/judge/report.h"
#include "tutor/report.h"

#include <stdlib.h>

enum { MAX_NAME_WIDTH = 48, VERDICT_WIDTH = 21 };

// Starts as all zeros.
typedef struct {
    size_t next;
    const Student *student;
    const Result *result;
} Row;

static bool next_row(const Grades *grades, Row *row) {
    while (row->next < grades->class->count && !grades->results[row->next].is_done)
        row->next++;

    row->student = &grades->class->students[row->next];
    row->result = &grades->results[row->next];
    return row->next++ < grades->class->count;
}

static size_t count_with(const Grades *grades, const Result *result, Verdict verdict) {
    size_t count = 0;
    for (size_t i = 0; i < grades->tests.count; i++)
        count += result->tests[i] == verdict;
    return count;
}

// A guess is never shown as a fact.
static const char *cause_in_words(Arena *arena, const Result *result) {
    static const char *const OPENINGS[] = {
        [BASIS_SEEN] = "", [BASIS_FITS] = "matches ", [BASIS_GUESS] = "perhaps "};
    return string_printf(arena, "%s%s", OPENINGS[result->basis], result->cause);
}

static const char *remarks_on(Arena *arena, const Grades *grades, const Result *result) {
    Buffer text = {.arena = arena};
    buffer_append_text(&text, cause_in_words(arena, result));
    if (result->right_values != result->passed)
        buffer_printf(&text, "%sright values in %zu/%zu", text.size > 0 ? "; " : "",
                      result->right_values, grades->tests.count);

    for (Verdict verdict = VERDICT_PRESENTATION_ERROR; verdict < VERDICT_NOT_RUN; verdict++)
        if (verdict != result->verdict && count_with(grades, result, verdict) > 0)
            buffer_printf(&text, "%salso %s", text.size > 0 ? "; " : "", verdict_name(verdict));

    for (Warning warning = 0; warning < WARNING_COUNT; warning++)
        if (result->has_warning[warning])
            buffer_printf(&text, "%swarning %s", text.size > 0 ? "; " : "", warning_code(warning));
    return buffer_span(&text).data;
}

typedef enum { COLUMN_STUDENT, COLUMN_PROGRAM, NAME_COLUMNS } Column;

static const char *name_in(Arena *arena, Row row, Column column) {
    return column == COLUMN_STUDENT ? name_as_text(arena, row.student->name) : row.result->name;
}

static void print_name(Printer *printer, const char *name, size_t width) {
    size_t length = utf8_length(span_of(name));
    print_harmless(printer, span_of(name));
    if (width > 0)
        print(printer, "%*s  ", (int)(length < width ? width - length : 0), "");
}

static void print_row(Printer *printer, const Grades *grades, Row row, const size_t *widths) {
    Arena *arena = printer->text.arena;
    const Result *result = row.result;
    const char *remarks = remarks_on(arena, grades, result);

    for (Column column = 0; column < NAME_COLUMNS; column++)
        print_name(printer, name_in(arena, row, column), widths[column]);
    print(printer, "%3zu/%zu  ", result->passed, grades->tests.count);

    print_style(printer, result->verdict == VERDICT_ACCEPTED ? STYLE_GOOD : STYLE_BAD);
    print(printer, "%-*s", *remarks ? VERDICT_WIDTH + 2 : 0,
          verdict_in_words(arena, result->verdict));
    print_style(printer, STYLE_PLAIN);
    print(printer, "%s\n", remarks);
}

// 0 for a column that would be empty.
static size_t width_of(Arena *arena, const Grades *grades, Column column, const char *title) {
    size_t width = 0;
    for (Row row = {0}; next_row(grades, &row);) {
        size_t length = utf8_length(span_of(name_in(arena, row, column)));
        width = length > width ? length : width;
    }

    if (width > 0 && width < strlen(title))
        return strlen(title);
    return width < MAX_NAME_WIDTH ? width : MAX_NAME_WIDTH;
}

void grades_print_table(Printer *printer, const Grades *grades) {
    static const char *const TITLES[NAME_COLUMNS] = {"Student", "Program"};
    size_t widths[NAME_COLUMNS];

    print_style(printer, STYLE_BOLD);
    for (Column column = 0; column < NAME_COLUMNS; column++) {
        widths[column] = width_of(printer->text.arena, grades, column, TITLES[column]);
        print_name(printer, widths[column] > 0 ? TITLES[column] : "", widths[column]);
    }
    print(printer, "Passed  %-*s  Cause", VERDICT_WIDTH, "Verdict");
    print_style(printer, STYLE_PLAIN);
    print(printer, "\n");

    for (Row row = {0}; next_row(grades, &row);)
        print_row(printer, grades, row, widths);
    print(printer, "\n");
}

// A spreadsheet takes a cell that starts with one of "=+-@" for a formula, even between quotes. An
// apostrophe before it makes it text.
static void print_text_cell(Printer *printer, const char *text) {
    bool is_formula = span_holds(span_of("=+-@"), text[strspn(text, " ")]);
    print(printer, "\"%s", is_formula ? "'" : "");

    for (Span rest = span_of(name_as_text(printer->text.arena, text)); rest.size > 0;) {
        bool is_quote = *rest.data == '"';
        print(printer, "%s%s", take_harmless(&rest).text, is_quote ? "\"" : "");
    }
    print(printer, "\"");
}

static void print_csv_row(Printer *printer, const Grades *grades, Row row) {
    Arena *arena = printer->text.arena;
    const Result *result = row.result;

    print_text_cell(printer, row.student->name);
    print(printer, ",");
    print_text_cell(printer, result->source);
    print(printer, ",%s,%zu,%zu,%s,%s,", verdict_name(result->verdict), result->passed,
          grades->tests.count, result->cause, *result->cause ? basis_name(result->basis) : "");
    print(printer, "%zu,", result->right_values);
    print_text_cell(printer, result->look);
    print(printer, ",");

    for (size_t i = 0; i < grades->tests.count; i++)
        print(printer, "%s,", verdict_name(result->tests[i]));

    size_t start = printer->text.size;
    for (Warning warning = 0; warning < WARNING_COUNT; warning++)
        if (result->has_warning[warning])
            print(printer, "%s%s", printer->text.size > start ? " " : "", warning_code(warning));
    print(printer, ",");
    print_text_cell(printer, string_of(arena, span_before(span_of(result->detail), "\n")));
    print(printer, ",");
    print_text_cell(printer, result->others);
    print(printer, "\r\n");
}

// Excel reads a sheet as UTF-8 only after a byte-order mark.
void grades_print_csv(Printer *printer, const Grades *grades) {
    print(printer, "\uFEFFstudent,source,verdict,passed,total,cause,basis,right_values,look");
    for (size_t i = 0; i < grades->tests.count; i++)
        print(printer, ",%s", grades->tests.items[i]->name);
    print(printer, ",warnings,detail,other_programs\r\n");

    for (Row row = {0}; next_row(grades, &row);)
        print_csv_row(printer, grades, row);
}

void grades_print_json(Printer *printer, const Grades *grades) {
    for (Row row = {0}; next_row(grades, &row);)
        buffer_append_text(&printer->text, row.result->json);
}

// NULL for a student who is accepted.
static const char *trouble_of(Arena *arena, const Result *result) {
    if (result->verdict == VERDICT_ACCEPTED)
        return NULL;
    if (*result->cause)
        return cause_in_words(arena, result);
    if (result->verdict == VERDICT_COMPILE_ERROR)
        return "does not compile";
    return result->verdict == VERDICT_NOT_RUN ? "could not be run" : "no cause found";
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

static void print_tallies(Printer *printer, const Grades *grades) {
    Arena *arena = printer->text.arena;
    Tally *tallies = arena_alloc(arena, grades->class->count * sizeof *tallies);
    size_t kinds = 0;
    size_t done = 0;
    size_t accepted = 0;

    for (Row row = {0}; tallies && next_row(grades, &row); done++) {
        const char *label = trouble_of(arena, row.result);
        accepted += !label;
        if (!label)
            continue;

        size_t kind = 0;
        while (kind < kinds && strcmp(tallies[kind].label, label) != 0)
            kind++;
        if (kind == kinds)
            tallies[kinds++] = (Tally){label, 0};
        tallies[kind].count++;
    }

    print(printer, "Accepted: %zu of %zu student%s.%s\n", accepted, done, done == 1 ? "" : "s",
          kinds > 0 ? " The others, by cause:" : "");
    if (kinds > 0)
        qsort(tallies, kinds, sizeof *tallies, most_first);
    for (size_t i = 0; i < kinds; i++)
        print(printer, "%5zu  %s\n", tallies[i].count, tallies[i].label);
}

// Most notes start with the student's name already.
static void print_note(Printer *printer, const Student *student, const char *note) {
    const char *name = name_as_text(printer->text.arena, student->name);
    bool is_named = span_starts_with(span_of(note), name);
    print_harmless(printer,
                   span_of(string_printf(printer->text.arena, "  %s%s%s", is_named ? "" : name,
                                         is_named ? "" : ": ", note)));
    print(printer, "\n");
}

void grades_print_summary(Printer *printer, const Grades *grades) {
    Printer list = {.text.arena = printer->text.arena};
    for (Row row = {0}; next_row(grades, &row);)
        if (*row.result->look)
            print_note(&list, row.student, row.result->look);

    print_tallies(printer, grades);
    for (Strings note = strings_of(&grades->class->notes); *note; note++) {
        print(printer, "\n");
        print_sentences(printer, *note);
    }
    if (list.text.size > 0)
        print(printer, "\nLook at these by hand:\n%s", buffer_span(&list.text).data);
}
