// What the text reader reports beside the data: where an input breaks the judge's rules, and what
// the reader skipped or inferred.
#pragma once

#include "base/span.h"

// A constant, defined beside the code that notices it.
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

// What the reader passed over or took from a header. No rule can always be right about these, so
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
