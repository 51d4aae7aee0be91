// Whether a line of words above the buildings may name their columns in a way that is no header.
// Such a line never sets the order. It only decides whether uvad asks for one. uvad does not read
// the line's meaning, so these lists of words are not meant to grow.
#include "codec/text/titles.h"
#include "problems/skyline/skyline.h"

#include <ctype.h>

static const char *const COLUMN_WORDS[] = {"left", "right", "height", "width", "start",
                                           "end",  "x0",    "x1",     "x2",    "xmin",
                                           "xmax", "x min", "x max",  NULL};
static const char *const TITLE_WORDS[] = {"sample",  "example", "test",      "case", "input",
                                          "skyline", "city",    "buildings", NULL};

// The word may go on, as in "leftEdge", but its number may not. Its space stands for any mark.
static bool starts_with_column_word(Span text, const char *word) {
    size_t size = strlen(word);
    if (text.size < size)
        return false;

    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        if (word[i] == ' ' ? isalnum(byte) : tolower(byte) != word[i])
            return false;
    }
    return size == text.size || !is_digit(word[size - 1]) || !is_digit(text.data[size]);
}

static size_t count_column_words(Span text) {
    size_t count = 0;
    for (Span word; (word = take_word(&text)).size > 0;) {
        bool names_one = field_named(BUILDING_FIELDS, word) < BUILDING_FIELD_COUNT;
        for (Strings known = COLUMN_WORDS; *known; known++)
            names_one |= starts_with_column_word(span_between(word.data, span_end(text)), *known);
        count += names_one;
    }
    return count;
}

// Commas, semicolons, tabs and double spaces separate these.
static size_t count_wide_cells(Span text) {
    enum { WIDE = 2 };
    size_t count = 0;
    size_t gap = WIDE;

    while (text.size > 0) {
        size_t blank = leading_blank(text);
        if (strchr(",;\t", *text.data)) {
            gap = WIDE;
        } else if (blank > 0) {
            gap++;
        } else {
            count += gap >= WIDE;
            gap = 0;
        }
        text = span_skip(text, blank > 0 ? blank : 1);
    }
    return count;
}

// Numbers and units are no words.
typedef struct {
    size_t count;
    Span last;
    bool has_title_word;
} Words;

static Words read_words(Span text) {
    Words words = {.last = span_of("")};
    for (Span word; (word = take_word_and_unit(&text)).size > 0;) {
        if (is_digit(*word.data))
            continue;
        words.count++;
        words.last = word;
        words.has_title_word |= span_is_among(word, TITLE_WORDS);
    }
    return words;
}

Doubt skyline_doubt_about(Span text, bool is_comment) {
    if (count_column_words(text) >= 2 || count_wide_cells(text) >= BUILDING_FIELD_COUNT)
        return DOUBT_STRONG;

    Words words = read_words(text);
    Words after_colon = read_words(span_from_last(text, ":"));
    if (after_colon.count == BUILDING_FIELD_COUNT || span_is_among(words.last, ORDERS))
        return DOUBT_SOME;

    if (words.count < BUILDING_FIELD_COUNT || words.has_title_word)
        return DOUBT_NONE;
    return is_comment && words.count > BUILDING_FIELD_COUNT ? DOUBT_NONE : DOUBT_SOME;
}
