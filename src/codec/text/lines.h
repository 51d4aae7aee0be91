// The one reader of judge text: it gives a problem the lines that hold something, however the file
// was saved. Spans point into the caller's text.
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "codec/encoding.h"
#include "codec/text/cells.h"

// A way in which an input breaks the judge's rules. Each is a constant, defined beside the code
// that notices it.
typedef struct {
    const char *code;
    const char *detail;
} NoteKind;

typedef struct {
    const NoteKind *kind;
    size_t line;
} Note;

enum { MAX_NOTES = 32 }; // more than any problem has kinds

// Starts as all zeros. Each kind is there once, at its first line, in the order of the lines.
typedef struct {
    Note items[MAX_NOTES];
    size_t count;
} Notes;

// Accepts NULL, for a reader whose notes nobody wants.
void notes_add(Notes *notes, const NoteKind *kind, size_t line);

enum { MAX_SKIPPED_LINES = 20 };

// What the reader skipped or took from a header. No rule can always be right about these, so
// every front end reports them. Starts as all zeros.
typedef struct {
    struct {
        size_t number;
        Span text;
    } skipped[MAX_SKIPPED_LINES]; // the first ones
    size_t skipped_count;
    char order[4];     // such as "lrh", or empty if the text states none
    size_t order_line; // where it is stated
} Reading;

// Accepts NULL.
void reading_add_skipped(Reading *reading, size_t line, Span text);

typedef enum { READ_ONE, READ_END, READ_FAILED } ReadResult;

typedef struct {
    Span rest;   // followed by a NUL or a Ctrl-Z, at which a scan for clean records stops by itself
    size_t line; // the number of the last line taken
    Notes *notes; // NULL when nobody wants them
    Error *error;
    size_t blank_line; // the first since the last record, or 0
    Reading *reading;  // NULL when nobody wants it
} TextReader;

typedef struct {
    size_t number;
    Span text;
    Cells cells; // by cells_of
    Span first;  // its first value
} Line;

// The decoded text must be followed by a NUL.
TextReader text_open(Decoded decoded, Notes *notes, Reading *reading, Error *error);

// Reports a line that is not read as data, and notes why.
void text_skip_line(TextReader *reader, const Line *line, const NoteKind *why);

// Sets only the number and the text of the next line. Fails on bytes that are not UTF-8 text.
MUST_CHECK bool text_take_line(TextReader *reader, Line *line);

// Skips blank lines and Markdown fences. Fails on bytes that are not UTF-8 text.
ReadResult text_next_line(TextReader *reader, Line *line);

// For a caller that has itself read a clean line from `rest` up to `end`: takes that line if a line
// break comes next. This is how a clean file avoids the cost of tolerance.
static inline bool text_take_clean_line(TextReader *reader, const char *end) {
    if (*end != '\n' && (*end != '\r' || *++end != '\n'))
        return false;
    reader->rest = span_between(end + 1, span_end(reader->rest));
    reader->line++;
    return true;
}

extern const NoteKind BLANK_LINE;

// Notes what scanf cannot read in a line of data. If a blank line came before it, that gets the
// note `blank_line`, which may be NULL.
void text_note_record(TextReader *reader, const Line *line, const NoteKind *blank_line);

// Whether the line starts with "#", and if so the values after it.
bool line_is_comment(const Line *line, Cells *words);

Place line_place(const Line *line, const char *spot);

// Sets an invalid_text error at `spot` in the line, and is false.
#define TEXT_FAIL(reader, line, spot, ...)            \
    ((reader)->error->place = line_place(line, spot), \
     FAIL((reader)->error, ERROR_INVALID_TEXT, __VA_ARGS__))
