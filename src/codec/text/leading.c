#include "codec/text/leading.h"

#include "base/decimal.h"
#include "base/utf8.h"
#include "codec/text/numeral.h"

#include <ctype.h>

static const NoteKind TITLE = {"title", "There is a title or header before the data. The judge's "
                                        "input has none."};

static const char *const MISSING[] = {"na",       "nan",       "nil",     "null",    "none", "inf",
                                      "infinity", "undefined", "missing", "unknown", NULL};
static const char *const OF_TITLES[] = {"example", "sample", "test", "case", NULL};

// Beyond ASCII, all counts as a letter but the signs and digits that a record could start with:
// Latin-1's, the Arabic and Indian digits, punctuation, full-width digits and emoji.
static bool is_in_word(uint32_t code) {
    static const uint32_t GAPS[][2] = {{0x80, 0xBF},   {0xD7, 0xD7},     {0xF7, 0xF7},
                                       {0x660, 0x669}, {0x6F0, 0x6F9},   {0x966, 0x96F},
                                       {0x9E6, 0x9EF}, {0x2000, 0x303F}, {0xE000, 0x1FFFF}};
    for (size_t i = 0; code >= 0x80 && i < COUNT_OF(GAPS); i++)
        if (code >= GAPS[i][0] && code <= GAPS[i][1])
            return false;
    return code >= 0x80 || isalnum((int)code);
}

// It is empty at the end of the text.
static Span take_word(Span *rest) {
    while (rest->size > 0 && !is_in_word(utf8_first(*rest).code))
        *rest = span_skip(*rest, utf8_first(*rest).size);
    const char *start = rest->data;
    while (rest->size > 0 && is_in_word(utf8_first(*rest).code))
        *rest = span_skip(*rest, utf8_first(*rest).size);
    return span_between(start, rest->data);
}

static bool is_damaged(Span text, size_t field_count) {
    uint64_t letters = 0;
    size_t words = 0;
    for (Span word; (word = take_word(&text)).size > 0; words++) {
        bool is_letter = word.size <= 2 && utf8_length(word) == 1 && !is_digit(*word.data);
        letters |= (uint64_t)is_letter << (span_end(word)[-1] & 63);
        if (!is_letter && !is_digit(*word.data) && !span_is_among(word, MISSING) &&
            strspn(word.data, "0123456789abcdefABCDEF") < word.size)
            return false;
    }
    return words != field_count || (size_t)__builtin_popcountll(letters) != words;
}

bool line_is_title(const Line *line, size_t field_count) {
    Span text = line->text;
    Span first = take_word(&(Span){text.data, text.size});
    if (first.size == 0 || is_digit(*first.data))
        return false;
    size_t runs = 0;
    for (size_t i = 1; i < text.size; i++)
        runs += is_digit(text.data[i]) && !is_digit(text.data[i - 1]);
    Cells cells = line->cells;
    for (Span cell; cells.separated && cells_next(&cells, &cell);)
        if (numeral_of(cell).kind != NUMERAL_NONE)
            return false;
    return runs <= 1 && !(cells_count(line->cells) == field_count && is_damaged(text, field_count));
}

bool title_skip(TextReader *reader, const Line *line, bool after_record, const char *record_name) {
    if (after_record)
        return TEXT_FAIL(reader, line, line->first.data,
                         "Line %zu holds words after the first %s: %s. Only a title before the "
                         "data is skipped; remove this line, and any output pasted below it.",
                         line->number, record_name, quote(trim_blanks(line->text)).text);
    text_skip_line(reader, line, &TITLE);
    return true;
}

// The field count, if the word names none.
static uint8_t field_named(const RecordForm *form, Span word) {
    uint8_t field = 0;
    while (field < form->field_count && !span_is_any_case(word, form->fields[field].name) &&
           !(word.size == 1 && tolower((unsigned char)*word.data) == *form->fields[field].name))
        field++;
    return field;
}

// Moves the last names along by one. The order is stated once they are the three fields.
static void add_name(ColumnOrder *order, uint8_t field) {
    uint8_t *last = order->field_in;
    *order =
        (ColumnOrder){{last[1], last[2], field}, (1 << last[1] | 1 << last[2] | 1 << field) == 7};
}

// A title numbers itself, speaks of input, or leads to the data with a colon and in whole words.
static bool reads_as_title(const RecordForm *form, Span text) {
    bool leads_on = span_end(trim_blanks(text))[-1] == ':';
    bool has_long_word = false;
    for (Span word; (word = take_word(&text)).size > 0; has_long_word |= word.size > 3) {
        if (is_digit(*word.data) || span_is_among(word, OF_TITLES) ||
            span_mentions(word, "input") || span_mentions(word, form->topic))
            return true;
        leads_on &= field_named(form, word) == form->field_count;
    }
    return leads_on && has_long_word;
}

// Commas, semicolons, tabs and double spaces separate these.
static size_t count_wide_cells(Span text) {
    size_t count = 0;
    size_t gap = 2;
    while (text.size > 0) {
        size_t blank = leading_blank(text);
        bool is_separator = span_holds(span_of(",;\t"), *text.data);
        count += !blank && !is_separator && gap >= 2;
        gap = is_separator ? 2 : blank ? gap + 1 : 0;
        text = span_skip(text, blank ? blank : 1);
    }
    return count;
}

// A word may go on, as in "leftEdge", and a number may not. A space stands for any mark.
static bool starts_with_column_word(Span text, const char *word) {
    size_t size = strlen(word);
    for (size_t i = 0; i < size; i++)
        if (i == text.size || (word[i] == ' ' ? isalnum((unsigned char)text.data[i])
                                              : tolower((unsigned char)text.data[i]) != word[i]))
            return false;
    return size == text.size || !is_digit(word[size - 1]) || !is_digit(text.data[size]);
}

static size_t count_column_words(const RecordForm *form, Span text) {
    size_t count = 0;
    for (Span word; (word = take_word(&text)).size > 0;) {
        bool names_one = field_named(form, word) < form->field_count;
        for (const char *const *known = form->column_words; *known; known++)
            names_one |= starts_with_column_word(span_between(word.data, span_end(text)), *known);
        count += names_one;
    }
    return count;
}

static bool has_word_outside_brackets(Span text) {
    size_t depth = 0;
    for (; text.size > 0; text = span_skip(text, utf8_first(text).size)) {
        if (depth == 0 && is_in_word(utf8_first(text).code))
            return true;
        depth += span_holds(span_of("(["), *text.data);
        depth -= depth > 0 && span_holds(span_of(")]"), *text.data);
    }
    return false;
}

// Finds the three names in a row. In a sentence, such as "sorted by left, right and height", they
// may say nothing of the columns.
static void read_names_in_a_row(const RecordForm *form, Span text, Heading *heading) {
    size_t words_since_colon = 0;
    const char *end_of_last = text.data;
    for (Span word; !heading->in_a_row.stated && (word = take_word(&text)).size > 0;
         end_of_last = text.data) {
        if (span_holds(span_between(end_of_last, word.data), ':'))
            words_since_colon = 0;
        if (span_is_any_case(word, "and"))
            continue;
        add_name(&heading->in_a_row, field_named(form, word));
        words_since_colon++;
    }
    heading->is_plain_list =
        words_since_colon == form->field_count && !has_word_outside_brackets(text);
}

Heading heading_of(const RecordForm *form, Cells cells) {
    const ColumnOrder NONE = {{MAX_RECORD_FIELDS, MAX_RECORD_FIELDS, MAX_RECORD_FIELDS}, false};
    Heading heading = {.in_a_row = NONE, .in_cells = NONE, .separator = cells.separator};
    Span text = cells.rest;
    size_t units = 0; // such as "(m)"
    if (!form->topic)
        return heading;
    read_names_in_a_row(form, text, &heading);
    for (Span cell; cells_next(&cells, &cell); heading.width++) {
        uint8_t field = field_named(form, cell);
        units += span_starts_with(cell, "(") && span_ends_with(cell, ")");
        if (field < form->field_count && heading.width < 64) {
            add_name(&heading.in_cells, field);
            heading.named_cells |= UINT64_C(1) << heading.width;
        }
    }
    heading.in_cells.stated &= heading.width > form->field_count && !span_holds(text, ':') &&
                               __builtin_popcountll(heading.named_cells) == MAX_RECORD_FIELDS;
    heading.may_name_columns =
        count_wide_cells(text) >= form->field_count || count_column_words(form, text) >= 2 ||
        (heading.width - units == form->field_count && !reads_as_title(form, text));
    return heading;
}
