#include "codec/text/title.h"

#include "base/decimal.h"
#include "base/utf8.h"
#include "codec/text/numeral.h"

static const NoteKind TITLE = {"title", "A title or header stands before the data; the judge's "
                                        "input has none."};

// Beyond ASCII, all counts as a letter but the signs and digits that a record could start with.
static const struct {
    uint32_t first, last;
} NOT_LETTERS[] = {
    {0x0000, 0x0040},  {0x005B, 0x0060}, {0x007B, 0x00BF}, // ASCII and Latin-1 signs
    {0x00D7, 0x00D7},  {0x00F7, 0x00F7},                   // times and divide
    {0x0660, 0x0669},  {0x06F0, 0x06F9},                   // Arabic and Persian digits
    {0x0966, 0x096F},  {0x09E6, 0x09EF},                   // Devanagari and Bengali digits
    {0x2000, 0x303F},                                      // punctuation and symbols
    {0xE000, 0x1FFFF}, // private use, marks, full-width digits, emoji
};

bool starts_with_letter(Span text) {
    if (text.size == 0)
        return false;
    uint32_t code = utf8_first(text).code;
    for (size_t i = 0; i < COUNT_OF(NOT_LETTERS); i++)
        if (code >= NOT_LETTERS[i].first && code <= NOT_LETTERS[i].last)
            return false;
    return true;
}

static size_t count_digit_runs(Span text) {
    size_t runs = 0;
    for (size_t i = 0; i < text.size; i++)
        runs += is_digit(text.data[i]) && (i == 0 || !is_digit(text.data[i - 1]));
    return runs;
}

static bool has_number_cell(Cells cells) {
    for (Span cell; cells.separated && cells_next(&cells, &cell);)
        if (numeral_of(cell).kind != NUMERAL_NONE)
            return true;
    return false;
}

bool line_is_title(const Line *line) {
    // A spreadsheet quotes a title that holds a comma, and the split leaves that quote in place.
    Span first = span_skip(line->first, span_starts_with(line->first, "\""));
    return starts_with_letter(first) && count_digit_runs(line->text) <= 1 &&
           !has_number_cell(line->cells);
}

bool title_skip(TextReader *reader, const Line *line, bool after_record, const char *record_name) {
    if (after_record)
        return TEXT_FAIL(reader, line, line->first.data,
                         "Line %zu holds words after the first %s: %s. Only a title before the "
                         "data is passed over; remove this line, and any output pasted below it.",
                         line->number, record_name, quote(trim_blanks(line->text)).text);
    notes_add(reader->notes, &TITLE, line->number);
    return true;
}
