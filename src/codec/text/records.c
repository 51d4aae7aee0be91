#include "codec/text/records.h"

#include "codec/text/numeral.h"

#include <ctype.h>
#include <stdio.h>

static const NoteKind COMMENT = {"comment", "The input holds a # comment, at which scanf stops."};
static const NoteKind DECIMAL_POINT = {
    "decimal_point", "A number has a decimal point, at which scanf stops reading an integer."};

// Such as "left height right".
static Quoted column_names(const RecordForm *form, ColumnOrder order) {
    Quoted names;
    for (size_t column = 0, used = 0; column < form->field_count; column++)
        used += (size_t)snprintf(names.text + used, sizeof names.text - used, "%s%s",
                                 column > 0 ? " " : "", form->fields[order.field_in[column]].name);
    return names;
}

static bool check_spelling(TextReader *text, const Line *line, Span cell) {
    static const char *const ERRORS[] = {
        [NUMERAL_NONE] = "is not a whole number in plain digits.",
        [NUMERAL_EXPONENT] =
            "has an exponent, so a spreadsheet may have rounded it. Write all its digits.",
        [NUMERAL_GROUPED] =
            "has a point that may mark decimals or thousands. Write the number without it."};
    const char *error = ERRORS[numeral_of(cell).kind];
    return !error || TEXT_FAIL(text, line, cell.data, "On line %zu, %s %s", line->number,
                               cell.size > 0 ? quote(cell).text : "an empty cell", error);
}

// An average, or a total of one row or of rows further up, shows only by its label.
static bool check_label(TextReader *text, const Line *line, Span cell) {
    return !span_is_among(cell, STRINGS("total", "sum", "average", "mean")) ||
           TEXT_FAIL(text, line, cell.data,
                     "Line %zu has the label %s, so it may be a row of sums or averages. Remove "
                     "the line, or change the label.",
                     line->number, quote(cell).text);
}

// Where the line holds this separator, any other is part of a cell.
static Cells cut_at(Cells cells, char separator) {
    if (!cells.separator && span_holds(cells.rest, separator))
        cells.separator = separator;
    return cells;
}

static bool check_separators(TextReader *text, const Line *line) {
    Cells commas = cut_at(line->cells, ',');
    Cells semicolons = cut_at(line->cells, ';');
    return !commas.separator || !semicolons.separator ||
           cells_count(commas) == cells_count(line->cells) ||
           cells_count(semicolons) == cells_count(line->cells) ||
           TEXT_FAIL(text, line, line->first.data,
                     "Line %zu, %s, has both commas and semicolons, so a comma may mark decimals "
                     "or thousands.",
                     line->number, quote(line->cells.rest).text);
}

// Finds the cells that hold the record, if they are numbers and the line holds nothing else.
static bool pick_cells(RecordReader *reader, const Line *line, Span *picked) {
    const Heading *table = &reader->table;
    size_t count = 0;
    size_t column = 0;
    Cells cells = cut_at(line->cells, table->separator);
    reader->has_label = false;
    for (Span cell; cells_next(&cells, &cell); column++) {
        if (table->width > 0 && column == table->width)
            return TEXT_FAIL(reader->text, line, cell.data,
                             "Line %zu has more cells than the header's %zu. If a cell holds the "
                             "separator, put it in double quotes.",
                             line->number, table->width);
        bool is_ignored = table->width > 0 && (column >= 64 || !(table->named_cells >> column & 1));
        if (is_ignored ? !check_label(reader->text, line, cell)
                       : !check_spelling(reader->text, line, cell))
            return false;
        reader->has_label |= is_ignored && (cell.size > 0 || column == 0);
        if (!is_ignored && count < MAX_RECORD_FIELDS)
            picked[count] = cell;
        count += !is_ignored;
    }
    return (cells.separator || check_separators(reader->text, line)) &&
           (count == reader->form->field_count ||
            TEXT_FAIL(reader->text, line, line->first.data, "Line %zu holds %zu number%s: %s.",
                      line->number, column, column == 1 ? "" : "s", quote(line->cells.rest).text));
}

static bool add_what_a_line_holds(const RecordReader *reader) {
    error_add(reader->text->error, " A line must hold one %s, \"%s\", such as \"%s\".",
              reader->form->name, column_names(reader->form, reader->order).text,
              reader->form->example);
    return false;
}

static bool read_value(TextReader *text, const Line *line, Span cell, const Field *field,
                       int64_t *value) {
    Numeral numeral = numeral_of(cell);
    if (!numeral_fits(numeral, cell, field, text->error)) {
        text->error->place = line_place(line, cell.data);
        return false;
    }
    if (span_holds(cell, '.'))
        notes_add(text->notes, &DECIMAL_POINT, line->number);
    *value = numeral.value;
    return true;
}

static bool has_value_after_first(Cells cells) {
    Span cell;
    cells_next(&cells, &cell);
    while (cells_next(&cells, &cell))
        if (numeral_of(cell).kind != NUMERAL_NONE || span_starts_with(cell, "#"))
            return true;
    return false;
}

static bool is_as_wide_as_a_record(const RecordReader *reader, Cells cells) {
    bool may_be_wider =
        reader->table.width > 0 || (reader->count == 0 && reader->pending_header.number);
    size_t width = cells_count(cells);
    return width == reader->form->field_count ||
           (may_be_wider && width > reader->form->field_count);
}

// Where a formula failed, a spreadsheet writes "#N/A", "#DIV/0!" or the same in another language.
// In the first column that must not be taken for a comment, or the record would be lost.
static bool starts_with_spreadsheet_error(const RecordReader *reader, Line line) {
    if (!line.cells.separated && has_tabs_between_cells(line.text))
        line = line_by_tabs(line);
    Span first = line.first;
    if (!span_starts_with(first, "#") || !is_as_wide_as_a_record(reader, line.cells))
        return false;
    if (line.cells.separated && has_value_after_first(line.cells))
        return leading_blank(span_skip(first, 1)) == 0;
    return span_is(first, "#N/A") || (first.size > 2 && !islower((unsigned char)first.data[1]) &&
                                      span_holds(span_of("!?"), span_end(first)[-1]));
}

static bool check_comment(const RecordReader *reader, const Line *line) {
    return !starts_with_spreadsheet_error(reader, *line) ||
           TEXT_FAIL(reader->text, line, line->first.data,
                     "On line %zu, %s looks like a spreadsheet's error in place of a number. Fix "
                     "that cell. If the line is a comment, put a space after the \"#\".",
                     line->number, quote(line->first).text);
}

// Under a header with tabs, and in that header, a tab separates cells as a comma does.
static void notice_tab_header(RecordReader *reader, Line *line) {
    if (reader->count > 0 || !has_tabs_between_cells(line->text))
        return;
    Line header = line_by_tabs(*line);
    Cells words;
    if (line_is_comment(&header, &words) ? has_tabs_between_cells(words.rest)
                                         : line_is_title(&header, reader->form->field_count)) {
        reader->text->has_tab_header = true;
        *line = header;
    }
}

static bool adopt_order(RecordReader *reader, const Line *line, ColumnOrder order) {
    bool differs = memcmp(order.field_in, reader->order.field_in, MAX_RECORD_FIELDS) != 0;
    if (differs && reader->order.stated && reader->count == 0 && !reader->has_header)
        reader->refused_order = order;
    if (differs && (reader->order.stated || reader->count > 0))
        return TEXT_FAIL(reader->text, line, line->first.data,
                         "The header on line %zu says \"%s\", but the order is already \"%s\". One "
                         "order holds for the whole text, and cannot change between records.",
                         line->number, column_names(reader->form, order).text,
                         column_names(reader->form, reader->order).text);
    reader->order = order;
    reader->has_header = true;
    Reading *reading = reader->text->reading;
    if (reading && reading->order_line == 0) {
        reading->order_line = line->number;
        for (size_t column = 0; column < reader->form->field_count; column++)
            reading->order[column] = *reader->form->fields[order.field_in[column]].name;
    }
    return true;
}

static bool is_default(ColumnOrder order) {
    return order.field_in[0] == 0 && order.field_in[1] == 1;
}

// A header after a record, or one with more columns, counts only by the record that follows it.
static bool read_heading(RecordReader *reader, const Line *line, Cells words) {
    Cells semicolons = cut_at(words, ';');
    bool has_names = semicolons.separator && heading_of(reader->form, semicolons).in_cells.stated;
    Heading heading = heading_of(reader->form, has_names ? semicolons : cut_at(words, ','));
    if (heading.may_name_columns && reader->count == 0 && !reader->unclear_header.number)
        reader->unclear_header = *line;
    if (reader->count > 0 ? heading.in_a_row.stated : heading.in_cells.stated) {
        reader->pending_header = *line;
        reader->heading = heading;
    }
    return reader->count > 0 || !heading.in_a_row.stated ||
           (!heading.is_plain_list && !is_default(heading.in_a_row)) ||
           adopt_order(reader, line, heading.in_a_row);
}

static bool apply_header(RecordReader *reader, const Line *record) {
    Line header = reader->pending_header;
    if (reader->count > 0 && !header.number)
        return true;

    const Line *line = &reader->unclear_header;
    size_t width = header.number ? cells_count(record->cells) : 0; // less any empty ones at its end
    bool ends_in_empty_cells = span_end(record->cells.rest) < span_end(trim_blanks(record->text));
    reader->pending_header.number = 0;
    if (header.number && reader->count > 0)
        return adopt_order(reader, &header, reader->heading.in_a_row);
    if (header.number && width < 64 &&
        (width == reader->heading.width ||
         (header.cells.separated &&
          (ends_in_empty_cells || !(reader->heading.named_cells >> width))))) {
        reader->table = reader->heading;
        return adopt_order(reader, &header, reader->table.in_cells);
    }
    reader->lacks_order = line->number && !reader->order.stated;
    return !reader->lacks_order ||
           TEXT_FAIL(reader->text, line, line->first.data,
                     "Line %zu, %s, may name the columns, but their order is not clear. Remove "
                     "it, or write the words \"%s\" in the order of your columns.",
                     line->number, quote(trim_blanks(line->text)).text,
                     column_names(reader->form, reader->order).text);
}

ReadResult records_find_line(RecordReader *reader, Line *line) {
    TextReader *text = reader->text;
    const RecordForm *form = reader->form;
    ReadResult result;
    while ((result = text_next_line(text, line)) == READ_ONE) {
        notice_tab_header(reader, line);
        Cells words = line->cells;
        bool is_comment = line_is_comment(line, &words);
        if (!is_comment && !line_is_title(line, form->field_count))
            break;
        if (is_comment)
            text_skip_line(text, line, &COMMENT);
        if (!(is_comment ? check_comment(reader, line)
                         : title_skip(text, line, reader->count > 0, form->name)) ||
            !read_heading(reader, line, words))
            return READ_FAILED;
    }
    if (result == READ_ONE)
        text_note_record(text, line, reader->count > 0 ? reader->form->blank_line : NULL);
    if (result != READ_END || reader->count > 0)
        return result;
    text->error->place = (Place){1, 1};
    error_set(text->error, ERROR_INVALID_TEXT, "The text holds no %s.", reader->form->name);
    add_what_a_line_holds(reader);
    return READ_FAILED;
}

bool records_read_line(RecordReader *reader, const Line *line, int64_t *values) {
    Span cells[MAX_RECORD_FIELDS] = {0};
    if (!apply_header(reader, line))
        return false;
    if (!pick_cells(reader, line, cells))
        return add_what_a_line_holds(reader);
    for (size_t i = 0; i < reader->form->field_count; i++) {
        size_t field = reader->order.field_in[i];
        if (!read_value(reader->text, line, cells[i], &reader->form->fields[field], &values[field]))
            return false;
    }
    reader->count++;
    return true;
}
