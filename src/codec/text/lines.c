#include "codec/text/lines.h"

#include "base/decimal.h"
#include "base/utf8.h"
#include "codec/place.h"

void notes_add(Notes *notes, const NoteKind *kind, size_t line) {
    if (!notes || notes->count == MAX_NOTES)
        return;
    for (size_t i = 0; i < notes->count; i++)
        if (notes->items[i].kind == kind)
            return;

    size_t slot = notes->count++;
    for (; slot > 0 && notes->items[slot - 1].line > line; slot--)
        notes->items[slot] = notes->items[slot - 1];
    notes->items[slot] = (Note){kind, line};
}

void reading_add_skipped(Reading *reading, size_t line, Span text) {
    if (!reading || reading->skipped_count == MAX_SKIPPED_LINES)
        return;
    reading->skipped[reading->skipped_count].number = line;
    reading->skipped[reading->skipped_count++].text = text;
}

const NoteKind BLANK_LINE = {"blank_line", "The judge's input has no blank lines."};
static const NoteKind UTF16 = {"utf16", "The input is UTF-16, which scanf cannot read."};
static const NoteKind BYTE_ORDER_MARK = {
    "byte_order_mark", "The input starts with a byte-order mark, and scanf stops there."};
static const NoteKind END_OF_FILE_MARK = {
    "ctrl_z", "The input ends in a Ctrl-Z, which a program on Linux reads as a character."};
static const NoteKind FENCE = {"fence", "The input has a Markdown fence, and scanf stops there."};
static const NoteKind SEPARATORS = {
    "separators", "Commas, semicolons or brackets separate the values. The judge uses spaces."};
static const NoteKind QUOTES = {"quotes", "The values are in quotes, and scanf stops at a quote."};
static const NoteKind NO_BREAK_SPACE = {
    "no_break_space", "The input has no-break or other Unicode spaces, and scanf stops there."};
static const NoteKind LONE_CR = {"carriage_return",
                                 "Lines end with CR alone, so fgets reads them all as one line."};

static Span without_final_ctrl_z(Span text, Notes *notes) {
    Span kept = text;
    for (size_t i = text.size; i > 0; i--) {
        if (text.data[i - 1] == '\x1A')
            kept.size = i - 1;
        else if (!is_line_break(text.data[i - 1]))
            break;
    }

    if (notes && kept.size < text.size)
        notes_add(notes, &END_OF_FILE_MARK, place_in(text, span_end(kept)).line);
    return kept;
}

TextReader text_open(Decoded decoded, Notes *notes, Reading *reading, Error *error) {
    if (decoded.encoding != ENCODING_UTF8)
        notes_add(notes, decoded.encoding == ENCODING_UTF16 ? &UTF16 : &BYTE_ORDER_MARK, 1);

    const char *cr = notes ? strchr(decoded.text.data, '\r') : NULL;
    while (cr && cr[1] == '\n')
        cr = strchr(cr + 1, '\r');
    if (cr)
        notes_add(notes, &LONE_CR, place_in(decoded.text, cr).line);

    return (TextReader){without_final_ctrl_z(decoded.text, notes), 0, notes, error,
                        .reading = reading};
}

void text_skip_line(TextReader *reader, const Line *line, const NoteKind *why) {
    notes_add(reader->notes, why, line->number);
    reading_add_skipped(reader->reading, line->number, line->text);
}

static bool check_characters(TextReader *reader, const Line *line) {
    for (Span rest = line->text; rest.size > 0;) {
        Character character = utf8_first(rest);
        if (!character.valid)
            return TEXT_FAIL(reader, line, rest.data,
                             "Line %zu is not valid UTF-8 or UTF-16 (byte 0x%02X). Save the file "
                             "as UTF-8.",
                             line->number, character.code);
        if (character.code == 0)
            return TEXT_FAIL(reader, line, rest.data,
                             "Line %zu holds a NUL byte, as binary files and UTF-16 without a "
                             "byte-order mark do. Save the file as plain text in UTF-8.",
                             line->number);
        rest = span_skip(rest, character.size);
    }
    return true;
}

// A fence may name a language. Anything more could be data, which must not vanish.
static bool is_fence(Span line) {
    line = trim_blanks(line);
    if (!span_starts_with(line, "```") && !span_starts_with(line, "~~~"))
        return false;

    char mark = line.data[0];
    while (line.size > 0 && line.data[0] == mark)
        line = span_skip(line, 1);

    Span language = trim_blanks(line);
    if (language.size == 0)
        return true;
    return cells_count(cells_of(language)) == 1 && !is_digit(*language.data) &&
           !span_holds(language, mark);
}

static void note_separators(TextReader *reader, const Line *line) {
    for (Span rest = line->text; reader->notes && rest.size > 0; rest = span_skip(rest, 1)) {
        char byte = rest.data[0];
        if (byte == ',' || byte == ';' || byte == '(')
            notes_add(reader->notes, &SEPARATORS, line->number);
        else if (byte == '"' || byte == '\'')
            notes_add(reader->notes, &QUOTES, line->number);
        else if (leading_blank(rest) > 1)
            notes_add(reader->notes, &NO_BREAK_SPACE, line->number);
    }
}

bool text_take_line(TextReader *reader, Line *line) {
    line->number = ++reader->line;
    line->text = take_input_line(&reader->rest);
    return check_characters(reader, line);
}

ReadResult text_next_line(TextReader *reader, Line *line) {
    while (reader->rest.size > 0) {
        if (!text_take_line(reader, line))
            return READ_FAILED;

        Cells cells = line->cells = cells_of(line->text);
        if (!cells_next(&cells, &line->first)) {
            note_separators(reader, line);
            reader->blank_line = reader->blank_line ? reader->blank_line : line->number;
        } else if (is_fence(line->text)) {
            text_skip_line(reader, line, &FENCE);
        } else {
            return READ_ONE;
        }
    }
    return READ_END;
}

void text_note_record(TextReader *reader, const Line *line, const NoteKind *blank_line) {
    note_separators(reader, line);
    if (blank_line && reader->blank_line > 0)
        notes_add(reader->notes, blank_line, reader->blank_line);
    reader->blank_line = 0;
}

bool line_is_comment(const Line *line, Cells *words) {
    Span rest = span_between(line->first.data, span_end(line->cells.rest));
    if (span_starts_with(rest, "\"#")) // a quoted cell that holds a comma
        rest = span_skip(rest, 1);
    if (!span_starts_with(rest, "#"))
        return false;

    while (span_starts_with(rest, "#"))
        rest = span_skip(rest, 1);
    *words = cells_of(rest);
    return true;
}

Place line_place(const Line *line, const char *spot) {
    return (Place){line->number, utf8_length(span_between(line->text.data, spot)) + 1};
}
