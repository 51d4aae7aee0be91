#include "codec/text/header.h"

#include "base/decimal.h"
#include "codec/text/title.h"

#include <stdio.h>

static bool names_field(Span word, const Field *field) {
    const char initial[] = {field->name[0], '\0'};
    return span_is_any_case(word, field->name) || span_is_any_case(word, initial);
}

bool header_read(const RecordForm *form, Cells words, ColumnOrder *order) {
    Span names[MAX_RECORD_FIELDS];
    if (!form->topic || cells_collect(words, names, COUNT_OF(names)) != form->field_count)
        return false;
    *order = (ColumnOrder){.stated = true};
    for (size_t field = 0; field < form->field_count; field++) {
        size_t column = 0;
        while (column < form->field_count && !names_field(names[column], &form->fields[field]))
            column++;
        if (column == form->field_count)
            return false;
        order->field_in[column] = (uint8_t)field;
    }
    return true;
}

static bool mentions(Span text, const char *word) {
    size_t size = strlen(word);
    for (; text.size >= size; text = span_skip(text, 1))
        if (span_is_any_case((Span){text.data, size}, word))
            return true;
    return false;
}

// "1", "#1" and "1:" are numbers; "x1" is a name.
static bool is_numbering(Span word) {
    for (; word.size > 0 && !starts_with_letter(word); word = span_skip(word, 1))
        if (is_digit(word.data[0]))
            return true;
    return false;
}

static bool may_name_columns(const RecordForm *form, Cells words) {
    if (!form->topic || cells_collect(words, NULL, 0) != form->field_count)
        return false;
    for (Span word; cells_next(&words, &word);)
        if (is_numbering(word) || mentions(word, "input") || mentions(word, form->topic))
            return false;
    return true;
}

bool header_apply(RecordReader *reader, const Line *line, Cells words) {
    const RecordForm *form = reader->form;
    ColumnOrder order;
    if (!header_read(form, words, &order))
        return !may_name_columns(form, words) ||
               TEXT_FAIL(reader->text, line, line->first.data,
                         "Line %zu, %s, may name the columns in an order that cannot be told. "
                         "Remove it, or write the words \"%s\" in the order of your columns.",
                         line->number, quote(trim_blanks(line->text)).text,
                         header_names(form, reader->order).text);
    if (reader->order.stated &&
        memcmp(order.field_in, reader->order.field_in, form->field_count) != 0)
        return TEXT_FAIL(reader->text, line, line->first.data,
                         "The header on line %zu says \"%s\", but the chosen order or an earlier "
                         "header says \"%s\". Remove one of them.",
                         line->number, header_names(form, order).text,
                         header_names(form, reader->order).text);
    reader->order = order;
    reader->has_header = true;
    return true;
}

ColumnNames header_names(const RecordForm *form, ColumnOrder order) {
    ColumnNames names = {""};
    for (size_t column = 0; column < form->field_count; column++) {
        size_t used = strlen(names.text);
        snprintf(names.text + used, sizeof names.text - used, "%s%s", column > 0 ? " " : "",
                 form->fields[order.field_in[column]].name);
    }
    return names;
}
