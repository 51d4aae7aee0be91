#include "codec/text/titles.h"

#include "base/decimal.h"
#include "base/utf8.h"
#include "codec/text/numeral.h"

static const NoteKind TITLE = {"title", "There is a title or header before the data. The judge's "
                                        "input has none."};

// Beyond ASCII, all counts as a letter but the signs and digits that a record could start with:
// Latin-1's, the Arabic and Indian digits, punctuation, full-width digits and emoji.
static bool is_in_word(uint32_t code) {
    static const uint32_t SIGNS[][2] = {{0x80, 0xBF},   {0xD7, 0xD7},     {0xF7, 0xF7},
                                        {0x660, 0x669}, {0x6F0, 0x6F9},   {0x966, 0x96F},
                                        {0x9E6, 0x9EF}, {0x2000, 0x303F}, {0xE000, 0x1FFFF}};
    if (code >= 0x80)
        return !code_is_among(code, SIGNS, COUNT_OF(SIGNS));

    uint32_t lower = code | 0x20;
    return is_digit((char)code) || (lower >= 'a' && lower <= 'z');
}

static void skip_while(Span *rest, bool in_word) {
    while (rest->size > 0) {
        Character first = utf8_first(*rest);
        if (is_in_word(first.code) != in_word)
            return;
        *rest = span_skip(*rest, first.size);
    }
}

Span take_word(Span *rest) {
    skip_while(rest, false);
    const char *start = rest->data;
    skip_while(rest, true);
    return span_between(start, rest->data);
}

Span take_word_and_unit(Span *rest) {
    enum { MAX_UNIT = 32 };
    Span word = take_word(rest);

    Span after = *rest;
    while (after.size > 0 && strchr(" )", *after.data))
        after = span_skip(after, 1);
    if (after.size == 0 || !strchr("([", *after.data))
        return word;

    char closer = *after.data == '(' ? ')' : ']';
    const char *end = memchr(after.data, closer, at_most(after.size, MAX_UNIT));
    if (end)
        *rest = span_between(end + 1, span_end(after));
    return word;
}

static size_t count_numbers(Span text) {
    size_t count = 0;
    for (Span word; (word = take_word(&text)).size > 0;)
        count += is_digit(*word.data);
    return count;
}

static bool is_one_letter(Span word) {
    return word.size <= 2 && utf8_length(word) == 1 && !is_digit(*word.data);
}

// A name such as "x4" may be a value with a typing error, but only beside a number.
static bool may_stand_for_value(Span word, bool is_beside_number) {
    static const char *const MISSING[] = {"na",       "nan",       "nil",     "null",
                                          "none",     "inf",       "missing", "unknown",
                                          "infinity", "undefined", NULL};
    bool is_hex = strspn(word.data, "0123456789abcdefABCDEF") >= word.size;
    if (is_digit(*word.data) || is_hex || is_one_letter(word) || span_is_among(word, MISSING))
        return true;
    return is_beside_number && is_digit(span_end(word)[-1]);
}

// Different letters alone, as in "a b", are names and not a damaged record.
static bool may_be_damaged_record(Span text, size_t field_count) {
    bool has_number = count_numbers(text) > 0;
    uint64_t letters = 0;
    size_t words = 0;
    for (Span word; (word = take_word(&text)).size > 0; words++) {
        if (!may_stand_for_value(word, has_number))
            return false;
        if (is_one_letter(word))
            letters |= UINT64_C(1) << (span_end(word)[-1] & 63);
    }

    return words != field_count || (size_t)__builtin_popcountll(letters) != words;
}

bool line_is_title(const Line *line, size_t field_count) {
    Span text = line->text;
    Span first = take_word(&text);
    if (first.size == 0 || is_digit(*first.data) || count_numbers(text) > 1)
        return false;

    Cells cells = line->cells;
    for (Span cell; cells.separator != BLANKS && cells_next(&cells, &cell);)
        if (numeral_of(cell).kind != NUMERAL_NONE)
            return false;

    return cells_count(line->cells) != field_count ||
           !may_be_damaged_record(line->text, field_count);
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
