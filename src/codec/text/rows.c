// Step 2 of records.h: cuts a row into cells, and reads the cells that hold its values.
#include "codec/text/records.h"

#include "codec/place.h"
#include "codec/text/numeral.h"
#include "codec/text/titles.h"

#include <stdio.h>

static const NoteKind DECIMAL_POINT = {
    "decimal_point", "A number has a decimal point, at which scanf stops reading an integer."};

Quoted column_names(const RecordForm *form, ColumnOrder order) {
    Quoted names;
    for (size_t column = 0, used = 0; column < form->field_count; column++)
        used += (size_t)snprintf(names.text + used, sizeof names.text - used, "%s%s",
                                 column > 0 ? " " : "", form->fields[order.field_in[column]].name);
    return names;
}

bool add_what_a_line_holds(const RecordReader *reader) {
    Error *error = reader->text->error;
    if (reader->layout.width > 0)
        error_add(error, " A row must have the %zu columns of the header on line %zu.",
                  reader->layout.width, reader->header_line);
    else
        error_add(error, " A line must hold one %s, \"%s\", such as \"%s\".", reader->form->name,
                  column_names(reader->form, reader->layout.order).text, reader->form->example);
    return false;
}

// A row, after it has been cut.
typedef struct {
    Span values[MAX_RECORD_FIELDS]; // from left to right
    size_t value_count;
    size_t cell_count;
    Span surplus;   // the first cell past the last column that is not empty
    Span sum_label; // a cell before the values that holds a word such as "Total"
    bool has_label; // see RecordReader
} Row;

static bool names_a_sum(Span cell) {
    for (Span word; (word = take_word(&cell)).size > 0;)
        if (span_is_among(word, STRINGS("total", "sum", "average", "mean")))
            return true;
    return false;
}

static Row cut(const RecordReader *reader, Cells cells) {
    Row row = {0};
    size_t others = reader->layout.others_before[0];
    for (Span cell; cells_next(&cells, &cell); row.cell_count++) {
        if (others > 0) {
            others--;
            row.has_label |= cell.size > 0 || row.cell_count == 0;
            if (row.value_count == 0 && names_a_sum(cell))
                row.sum_label = cell;
        } else if (row.value_count < reader->form->field_count) {
            row.values[row.value_count++] = cell;
            others = reader->layout.others_before[row.value_count];
        } else if (row.surplus.size == 0) {
            row.surplus = cell;
        }
    }
    return row;
}

bool row_would_be_valid(const RecordReader *reader, Span text) {
    Row row = cut(reader, cells_at(text, reader->layout.separator));
    for (size_t i = 0; i < reader->form->field_count; i++)
        if (i == row.value_count || numeral_of(row.values[i]).kind == NUMERAL_NONE)
            return false;
    return true;
}

// Where there are no other columns, a row that lacks the layout's separator may have another.
static Cells cells_of_row(const Layout *layout, Span text) {
    if (layout->width > 0)
        return cells_at(text, layout->separator);
    if (!layout->separator || !span_holds(text, layout->separator))
        return cells_of(text);

    text = without_empty_cells_at_end(text);
    return layout->joins_tabs ? cells_at(text, BLANKS) : cells_at(text, layout->separator);
}

// Where a cell of the row opens a double quote that the row does not close; or NULL.
static const char *find_open_quote(Span text, char separator) {
    Cells cells = cells_at(text, separator);
    Span cell;
    do {
        Span rest = skip_to_cell(cells.rest, separator);
        if (span_starts_with(rest, "\"") && quoted_size(rest) == 0)
            return rest.data;
    } while (cells_next(&cells, &cell) && cells.rest.data);
    return NULL;
}

// A cell in double quotes may hold line breaks. This makes `row` go on to the end of each such
// cell. It fails if two of those lines also read as rows: the quotes may be only ditto marks.
static bool join_lines_of_cells(RecordReader *reader, Line *row) {
    TextReader *text = reader->text;
    char separator = reader->layout.separator;
    bool is_row_by_itself = row_would_be_valid(reader, row->text);
    const char *opening;

    for (Span rest = row->text; (opening = find_open_quote(rest, separator));) {
        size_t size = quoted_size(span_between(opening, span_end(text->rest)));
        if (size == 0)
            return true;

        Line line = *row;
        while (span_end(line.text) < opening + size) {
            if (!text_take_line(text, &line))
                return false;
            if (is_row_by_itself && row_would_be_valid(reader, line.text))
                return TEXT_FAIL(text, row, opening,
                                 "A cell on line %zu opens a double quote, so line %zu may be a "
                                 "part of that cell or a row of its own. Remove the quote.",
                                 row->number, line.number);
        }
        row->text = span_between(row->text.data, span_end(line.text));
        rest = span_between(opening, span_end(line.text));
    }
    return true;
}

static bool check_spelling(TextReader *text, const Line *line, Span cell, Numeral numeral) {
    static const char *const ERRORS[] = {
        [NUMERAL_NONE] = "is not a whole number in plain digits.",
        [NUMERAL_EXPONENT] =
            "has an exponent, so a spreadsheet may have rounded it. Write all its digits.",
        [NUMERAL_GROUPED] =
            "has a point that may mark decimals or thousands. Write the number without it."};
    if (!ERRORS[numeral.kind])
        return true;
    return TEXT_FAIL(text, line, cell.data, "On line %zu, %s %s", line->number,
                     cell.size > 0 ? quote(cell).text : "an empty cell", ERRORS[numeral.kind]);
}

static bool check_table_row(const RecordReader *reader, const Line *line, const Row *row) {
    TextReader *text = reader->text;
    const Layout *layout = &reader->layout;
    if (row->surplus.size > 0)
        return TEXT_FAIL(text, line, row->surplus.data,
                         "Line %zu has more cells than the header. If a cell holds the separator, "
                         "put it in double quotes.",
                         line->number);

    // An empty cell in a header may only line the columns up, and a row may then need fewer.
    bool may_be_shifted = layout->has_unnamed_column && row->cell_count < layout->width;
    if (row->value_count < reader->form->field_count || may_be_shifted)
        return TEXT_FAIL(text, line, line->first.data, "Line %zu has only %zu cell%s: %s.",
                         line->number, row->cell_count, row->cell_count == 1 ? "" : "s",
                         quote(line->text).text);
    return true;
}

static bool check_plain_row(const RecordReader *reader, const Line *line, Cells cells,
                            const Row *row) {
    TextReader *text = reader->text;
    if (row->cell_count != reader->form->field_count)
        return TEXT_FAIL(text, line, line->first.data, "Line %zu holds %zu number%s: %s.",
                         line->number, row->cell_count, row->cell_count == 1 ? "" : "s",
                         quote(cells.rest).text);

    if (span_holds(cells.rest, ',') && span_holds(cells.rest, ';'))
        return TEXT_FAIL(text, line, line->first.data,
                         "Line %zu, %s, has both commas and semicolons, so a comma may mark "
                         "decimals or thousands.",
                         line->number, quote(cells.rest).text);
    return true;
}

static bool read_values(const RecordReader *reader, const Line *line, const Row *row,
                        const Numeral *numerals, int64_t *values) {
    TextReader *text = reader->text;
    for (size_t i = 0; i < reader->form->field_count; i++) {
        Span cell = row->values[i];
        size_t field = reader->layout.order.field_in[i];
        if (!numeral_fits(numerals[i], cell, &reader->form->fields[field], text->error)) {
            text->error->place = line_place(line, cell.data);
            return false;
        }

        values[field] = numerals[i].value;
        if (text->notes && span_holds(cell, '.'))
            notes_add(text->notes, &DECIMAL_POINT, line->number);
    }
    return true;
}

// The first record gives the layout its separator, unless a header or a title has.
static void remember_separator(RecordReader *reader, Cells cells) {
    char separator = cells.separator;
    if (separator == COMMA_OR_SEMICOLON)
        separator = span_holds(cells.rest, ',') ? ',' : ';';
    else if (separator == BLANKS && span_holds(cells.rest, '\t'))
        separator = '\t';
    reader->plain_separator = separator;

    Layout *layout = &reader->layout;
    if (reader->count == 0 && !layout->separator && separator != BLANKS) {
        layout->separator = separator;
        layout->joins_tabs = separator == '\t';
    }
}

bool records_read_row(RecordReader *reader, const Line *first_line, Span text, int64_t *values) {
    Line line = *first_line;
    bool is_in_table = reader->layout.width > 0;
    if (is_in_table && span_holds(text, '"') && find_open_quote(text, reader->layout.separator)) {
        if (!join_lines_of_cells(reader, &line))
            return false;
        text = line.text;
    }

    Cells cells = cells_of_row(&reader->layout, text);
    Row row = cut(reader, cells);
    if (row.sum_label.size > 0)
        return TEXT_FAIL(
            reader->text, &line, row.sum_label.data,
            "Line %zu has the label %s, so it may be a row of sums or averages. Remove "
            "the line, or change the label.",
            line.number, quote(row.sum_label).text);

    Numeral numerals[MAX_RECORD_FIELDS] = {0};
    if (is_in_table && !check_table_row(reader, &line, &row))
        return add_what_a_line_holds(reader);

    for (size_t i = 0; i < row.value_count; i++) {
        numerals[i] = numeral_of(row.values[i]);
        if (!check_spelling(reader->text, &line, row.values[i], numerals[i]))
            return add_what_a_line_holds(reader);
    }

    if (!is_in_table && !check_plain_row(reader, &line, cells, &row))
        return add_what_a_line_holds(reader);
    if (!read_values(reader, &line, &row, numerals, values))
        return false;

    remember_separator(reader, cells);
    reader->count++;
    reader->line = line.number;
    reader->has_label = row.has_label;
    return true;
}
