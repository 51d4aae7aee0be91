// Step 1 of records.h: finds the lines that are data, and learns the layout from the others.
#include "codec/text/records.h"

#include "codec/text/numeral.h"
#include "codec/text/titles.h"

#include <ctype.h>

static const NoteKind COMMENT = {"comment", "The input holds a # comment, at which scanf stops."};

static bool has_other_columns(const RecordReader *reader) {
    return reader->layout.width > 0;
}

static bool has_value_after_first(Cells cells) {
    Span cell;
    cells_next(&cells, &cell);
    while (cells_next(&cells, &cell))
        if (numeral_of(cell).kind != NUMERAL_NONE || span_starts_with(cell, "#"))
            return true;
    return false;
}

// Where a formula failed, a spreadsheet writes "#N/A", "#DIV/0!" or the same in another language.
// In the first column that must not be taken for a comment, or the record would be lost.
static bool starts_with_spreadsheet_error(const RecordReader *reader, const Line *line) {
    Cells cells = line->cells;
    if (has_other_columns(reader))
        cells = cells_at(without_empty_cells_at_end(line->text), reader->layout.separator);
    else if (cells.separator == BLANKS && span_holds(cells.rest, '\t'))
        cells.separator = '\t';

    size_t width = cells_count(cells);
    size_t fields = reader->form->field_count;
    if (has_other_columns(reader) ? width < fields : width != fields)
        return false;

    Span first;
    cells_next(&(Cells){cells.rest, cells.separator}, &first);
    if (!span_starts_with(first, "#"))
        return false;
    if (cells.separator != BLANKS && has_value_after_first(cells))
        return leading_blank(span_skip(first, 1)) == 0;

    bool is_in_capitals = first.size > 2 && !islower((unsigned char)first.data[1]);
    return span_is(first, "#N/A") || (is_in_capitals && strchr("!?", span_end(first)[-1]));
}

static bool skip_comment(RecordReader *reader, const Line *line) {
    TextReader *text = reader->text;
    if (has_other_columns(reader) && row_would_be_valid(reader, line->text))
        return TEXT_FAIL(
            text, line, line->first.data,
            "Line %zu starts with \"#\" but holds a %s, so it may be a row with such a "
            "label, or a row that was taken out. Put the label in double quotes, or "
            "remove the line.",
            line->number, reader->form->name);

    if (starts_with_spreadsheet_error(reader, line))
        return TEXT_FAIL(
            text, line, line->first.data,
            "On line %zu, %s looks like a spreadsheet's error in place of a number. Fix "
            "that cell. If the line is a comment, put a space after the \"#\".",
            line->number, quote(line->first).text);

    text_skip_line(text, line, &COMMENT);
    return true;
}

static bool check_header(RecordReader *reader, const Line *line, const Layout *header) {
    const Layout *known = &reader->layout;
    bool is_first = reader->count == 0 && reader->header_line == 0;
    if (is_first && !known->order.stated)
        return true;

    if (!orders_are_equal(header->order, known->order)) {
        if (is_first)
            reader->refused_order = header->order;
        return TEXT_FAIL(reader->text, line, line->first.data,
                         "The header on line %zu says \"%s\", but the order is already \"%s\". One "
                         "order holds for the whole text, and cannot change between records.",
                         line->number, column_names(reader->form, header->order).text,
                         column_names(reader->form, known->order).text);
    }

    if (is_first ||
        memcmp(header->others_before, known->others_before, sizeof known->others_before) == 0)
        return true;
    return TEXT_FAIL(reader->text, line, line->first.data,
                     "The header on line %zu has other columns than the lines above it. One header "
                     "holds for the whole text, so send each table by itself.",
                     line->number);
}

static bool adopt_header(RecordReader *reader, const Line *line, const Layout *header) {
    if (!check_header(reader, line, header))
        return false;

    if (reader->count == 0)
        reader->layout = *header;
    if (reader->header_line > 0)
        return true;
    reader->header_line = line->number;

    Reading *reading = reader->text->reading;
    if (reading) {
        reading->order_line = line->number;
        for (size_t i = 0; i < reader->form->field_count; i++)
            reading->order[i] = *reader->form->fields[header->order.field_in[i]].name;
    }
    return true;
}

// For a title or a comment above the first record that is no header.
static void learn_from_words(RecordReader *reader, const Line *line, bool is_comment) {
    const RecordForm *form = reader->form;
    if (!form->doubt_about) {
        char separator = separator_of_two_names(line->text);
        if (separator)
            reader->layout.separator = separator;
        return;
    }

    Doubt doubt = form->doubt_about(words_of(line->text), is_comment);
    if (doubt > reader->doubt) {
        reader->doubt = doubt;
        reader->doubtful_line = *line;
    }
}

typedef enum { LINE_IS_DATA, LINE_IS_SKIPPED, LINE_IS_REFUSED } LineUse;

static LineUse use_line(RecordReader *reader, const Line *line) {
    const RecordForm *form = reader->form;
    Span first_cell = skip_to_cell(line->text, reader->layout.separator);
    if (has_other_columns(reader) && !span_starts_with(first_cell, "#"))
        return LINE_IS_DATA;

    // Below the first record, only a comment can be a header.
    bool is_comment = line_is_comment(line, &(Cells){0});
    bool may_be_header = form->doubt_about && (is_comment || reader->count == 0);
    Layout header;
    bool is_header = may_be_header && layout_of_header(line->text, form->fields, &header);
    if (!is_comment && !is_header && !line_is_title(line, form->field_count))
        return LINE_IS_DATA;

    bool is_skipped = is_comment ? skip_comment(reader, line)
                                 : title_skip(reader->text, line, reader->count > 0, form->name);
    if (!is_skipped || (is_header && !adopt_header(reader, line, &header)))
        return LINE_IS_REFUSED;

    if (!is_header && reader->count == 0)
        learn_from_words(reader, line, is_comment);
    return LINE_IS_SKIPPED;
}

ReadResult records_find_line(RecordReader *reader, Line *line) {
    TextReader *text = reader->text;
    ReadResult result;
    while ((result = text_next_line(text, line)) == READ_ONE) {
        LineUse use = use_line(reader, line);
        if (use == LINE_IS_REFUSED)
            return READ_FAILED;
        if (use == LINE_IS_DATA) {
            text_note_record(text, line, reader->count > 0 ? reader->form->blank_line : NULL);
            return READ_ONE;
        }
    }
    if (result == READ_FAILED || reader->count > 0)
        return result;

    text->error->place = (Place){1, 1};
    error_set(text->error, ERROR_INVALID_TEXT, "The text holds no %s.", reader->form->name);
    add_what_a_line_holds(reader);
    return READ_FAILED;
}
