// Nothing here guesses a header's separator. Each one is tried, and the line is a header if its
// cells then name the fields.
#include "codec/text/layout.h"

#include "codec/text/titles.h"

#include <ctype.h>

static const char SEPARATORS[] = "\t;,";

Span words_of(Span line) {
    line = without_empty_cells_at_end(line);
    if (span_starts_with(line, "\t")) // which may end an empty cell
        return line;

    Span text = without_quotes(line);
    bool names_a_column = text.size > 1 && strchr(SEPARATORS, text.data[1]);
    while (!names_a_column && span_starts_with(text, "#"))
        text = span_skip(text, 1);
    return text;
}

uint8_t field_named(const Field fields[MAX_RECORD_FIELDS], Span word) {
    uint8_t field = 0;
    for (; field < (uint8_t)MAX_RECORD_FIELDS; field++) {
        bool is_initial =
            word.size == 1 && tolower((unsigned char)*word.data) == *fields[field].name;
        if (is_initial || span_is_any_case(word, fields[field].name))
            break;
    }
    return field;
}

// A header, as it is read from left to right.
typedef struct {
    const Field *fields;
    Layout layout;
    size_t named_count;
    unsigned named_fields; // a bit for each
} Header;

// False if the field has been named before.
static bool add_column(Header *header, Span name) {
    Layout *layout = &header->layout;
    uint8_t field = field_named(header->fields, name);
    layout->width++;
    if (field == MAX_RECORD_FIELDS) {
        layout->others_before[header->named_count]++;
        return true;
    }

    if (header->named_fields >> field & 1)
        return false;
    header->named_fields |= 1U << field;
    layout->order.field_in[header->named_count++] = field;
    return true;
}

static bool finish_header(const Header *header, Layout *layout) {
    if (header->named_count < MAX_RECORD_FIELDS)
        return false;

    *layout = header->layout;
    layout->order.stated = true;
    if (layout->width == MAX_RECORD_FIELDS)
        layout->width = 0;
    return true;
}

static bool read_cells(Span text, char separator, const Field *fields, Layout *layout) {
    Header header = {fields, .layout.separator = separator};
    Cells cells = cells_at(text, separator);
    for (Span cell; cells_next(&cells, &cell);) {
        if (cell.size == 0 && header.layout.width > 0)
            header.layout.has_unnamed_column = true;

        // In "left,<tab>right" the tab is only a blank.
        if (separator == '\t' && (span_ends_with(cell, ",") || span_ends_with(cell, ";")))
            return false;

        Span name = take_word_and_unit(&cell);
        bool has_more_words = take_word(&cell).size > 0;
        if (!add_column(&header, has_more_words ? span_of("") : name))
            return false;
    }
    return finish_header(&header, layout);
}

static bool read_separated(Span text, const Field *fields, Layout *layout) {
    for (const char *separator = SEPARATORS; *separator; separator++)
        if (read_cells(text, *separator, fields, layout))
            return true;
    return false;
}

// Spaces may also stand within a name, so only one other word is allowed, before the three names.
static bool read_spaced(Span text, const Field *fields, Layout *layout) {
    if (span_holds(text, ',') || span_holds(text, ';'))
        return false;

    Header header = {.fields = fields};
    for (Span word; (word = take_word_and_unit(&text)).size > 0;)
        if (!add_column(&header, word))
            return false;

    size_t others = header.layout.others_before[0];
    if (others > 1 || header.layout.width != others + MAX_RECORD_FIELDS)
        return false;

    header.layout.separator = others > 0 ? BLANKS : '\0';
    return finish_header(&header, layout);
}

static bool ends_in_by(Span label) {
    Span last = {0};
    for (Span word; (word = take_word(&label)).size > 0;)
        last = word;
    return span_is_any_case(last, "by");
}

// This spares most lines the trials.
static bool holds_each_initial(Span line, const Field *fields) {
    for (const Field *field = fields; field < fields + MAX_RECORD_FIELDS; field++)
        if (!span_holds(line, *field->name) && !span_holds(line, (char)toupper(*field->name)))
            return false;
    return true;
}

bool layout_of_header(Span line, const Field fields[MAX_RECORD_FIELDS], Layout *layout) {
    if (!holds_each_initial(line, fields))
        return false;

    Span text = words_of(line);
    bool has_label = span_holds(text, ':');

    // "sorted by: left, right, height" says nothing of the columns.
    Span label = span_before(text, ":");
    if (has_label && ends_in_by(label))
        return false;

    // The colon may also be in the name of another column.
    if (read_separated(text, fields, layout))
        return true;

    if (has_label)
        text = span_after(text, ":");
    return read_separated(text, fields, layout) || read_spaced(text, fields, layout);
}

char separator_of_two_names(Span line) {
    Span text = trim_blanks(words_of(line));
    for (const char *separator = SEPARATORS; *separator; separator++) {
        Cells cells = cells_at(text, *separator);
        Span first;
        if (!cells_next(&cells, &first) || cells_count(cells) != 1)
            continue;
        if (!span_ends_with(first, ",") && !span_ends_with(first, ";"))
            return *separator;
    }
    return '\0';
}
