#include "codec/text/records.h"

#include "codec/text/header.h"
#include "codec/text/numeral.h"
#include "codec/text/title.h"

#include <ctype.h>

static const NoteKind COMMENT = {"comment", "The input holds a # comment, at which scanf stops."};
static const NoteKind DECIMAL_POINT = {
    "decimal_point", "A number has a decimal point, at which scanf stops reading an integer."};
static const NoteKind COUNT_LINE = {
    "count_line",
    "The first line gives the number of records; the judge's input has no such line."};

static bool check_spelling(TextReader *text, const Line *line, Span cell) {
    switch (numeral_of(cell).kind) {
    case NUMERAL_NONE:
        if (cell.size == 0)
            return TEXT_FAIL(text, line, cell.data, "Line %zu has an empty cell.", line->number);
        return TEXT_FAIL(text, line, cell.data, "On line %zu, %s is not a decimal number.",
                         line->number, quote(cell).text);
    case NUMERAL_EXPONENT:
        return TEXT_FAIL(text, line, cell.data,
                         "On line %zu, %s has an exponent, so a spreadsheet may have rounded it. "
                         "Write all its digits.",
                         line->number, quote(cell).text);
    case NUMERAL_GROUPED:
        return TEXT_FAIL(text, line, cell.data,
                         "On line %zu, the point in %s may mark decimals or thousands. Write the "
                         "number without it.",
                         line->number, quote(cell).text);
    default:
        return true;
    }
}

// Whether the line holds as many numbers as a record has, and nothing else.
static bool check_shape(const RecordReader *reader, const Line *line) {
    Span all = line->cells.rest;
    size_t count = 0;
    Cells cells = line->cells;
    for (Span cell; cells_next(&cells, &cell); count++)
        if (!check_spelling(reader->text, line, cell))
            return false;
    if (span_holds(all, ',') && span_holds(all, ';'))
        return TEXT_FAIL(reader->text, line, line->first.data,
                         "Line %zu, %s, has both commas and semicolons, so a comma may mark "
                         "decimals or thousands.",
                         line->number, quote(all).text);
    if (count != reader->form->field_count)
        return TEXT_FAIL(reader->text, line, line->first.data, "Line %zu holds %zu number%s: %s.",
                         line->number, count, count == 1 ? "" : "s", quote(all).text);
    return true;
}

static void add_what_a_line_holds(const RecordReader *reader) {
    fault_add(reader->text->fault, " A line must hold one %s, \"%s\", such as \"%s\".",
              reader->form->name, header_names(reader->form, reader->order).text,
              reader->form->example);
}

static bool read_value(TextReader *text, const Line *line, Span cell, const Field *field,
                       int64_t *value) {
    Numeral numeral = numeral_of(cell);
    if (numeral.kind != NUMERAL_WHOLE || !field_allows(field, numeral.value)) {
        bool whole = numeral.kind != NUMERAL_FRACTION;
        field_refuse(field, whole ? FAULT_OUT_OF_RANGE : FAULT_INVALID_FIELD, excerpt(cell).text,
                     text->fault);
        text->fault->place = line_place(line, cell.data);
        return false;
    }
    if (span_holds(cell, '.'))
        notes_add(text->notes, &DECIMAL_POINT, line->number);
    *value = numeral.value;
    return true;
}

static bool read_record(RecordReader *reader, const Line *line, int64_t *values) {
    if (!check_shape(reader, line)) {
        add_what_a_line_holds(reader);
        return false;
    }
    text_note_separators(reader->text, line);
    Cells cells = line->cells;
    Span cell;
    for (size_t column = 0; cells_next(&cells, &cell); column++) {
        size_t field = reader->order.field_in[column];
        if (!read_value(reader->text, line, cell, &reader->form->fields[field], &values[field]))
            return false;
    }
    return true;
}

static bool take_count_line(RecordReader *reader, const Line *line) {
    if (!reader->form->may_be_counted || reader->count > 0 || reader->announced_at.line > 0)
        return false;
    Numeral count = numeral_of(line->first);
    if (count.kind != NUMERAL_WHOLE || cells_collect(line->cells, NULL, 0) != 1)
        return false;
    reader->announced_count = count.value;
    reader->announced_at = line_place(line, line->first.data);
    notes_add(reader->text->notes, &COUNT_LINE, line->number);
    text_note_separators(reader->text, line);
    return true;
}

static bool check_end(const RecordReader *reader) {
    Fault *fault = reader->text->fault;
    if (reader->announced_at.line > 0 && reader->announced_count != (int64_t)reader->count) {
        fault->place = reader->announced_at;
        return FAIL(fault, FAULT_INVALID_TEXT,
                    "Line %zu holds only a number, which is read as the count of %ss, but the "
                    "text goes on with %zu of them. Correct the count, or remove the line.",
                    fault->place.line, reader->form->name, reader->count);
    }
    if (reader->count > 0)
        return true;
    fault->place = (Place){1, 1};
    fault_set(fault, FAULT_INVALID_TEXT, "The text holds no %s.", reader->form->name);
    add_what_a_line_holds(reader);
    return false;
}

// A spreadsheet writes "#N/A" or the likes of "#DIV/0!" where a value failed. In a record's first
// column that must not pass for a comment, or the record would vanish.
static bool starts_with_failed_cell(const RecordReader *reader, const Line *line) {
    Span first = line->first;
    bool is_mark = span_is(first, "#N/A") ||
                   (first.size > 2 && span_holds(span_of("!?"), span_end(first)[-1]));
    return is_mark && !islower((unsigned char)first.data[1]) &&
           cells_collect(line->cells, NULL, 0) == reader->form->field_count;
}

// A header after a record is only a comment, unless more records follow it: see `late_header`.
static bool skip_comment(RecordReader *reader, const Line *line, Cells words, Line *late_header) {
    notes_add(reader->text->notes, &COMMENT, line->number);
    if (reader->count == 0)
        return header_apply(reader, line, words);
    ColumnOrder order;
    if (late_header->number == 0 && header_read(reader->form, words, &order))
        *late_header = *line;
    return true;
}

static bool skip_title(RecordReader *reader, const Line *line) {
    return title_skip(reader->text, line, reader->count > 0, reader->form->name) &&
           header_apply(reader, line, line->cells);
}

static bool check_no_late_header(RecordReader *reader, const Line *header) {
    return header->number == 0 ||
           TEXT_FAIL(reader->text, header, header->first.data,
                     "Line %zu is a header between %ss. One order holds for the whole text: put "
                     "the header first, or remove it.",
                     header->number, reader->form->name);
}

ReadResult records_read_tolerantly(RecordReader *reader, int64_t *values) {
    Line line;
    Line late_header = {0};
    ReadResult result;
    while ((result = text_next_line(reader->text, &line)) == READ_ONE) {
        Cells words;
        if (line_is_comment(&line, &words) && !starts_with_failed_cell(reader, &line)) {
            if (!skip_comment(reader, &line, words, &late_header))
                return READ_FAILED;
        } else if (line_is_title(&line)) {
            if (!skip_title(reader, &line))
                return READ_FAILED;
        } else if (!take_count_line(reader, &line)) {
            bool read =
                check_no_late_header(reader, &late_header) && read_record(reader, &line, values);
            return read ? READ_ONE : READ_FAILED;
        }
    }
    return result == READ_END && check_end(reader) ? READ_END : READ_FAILED;
}
