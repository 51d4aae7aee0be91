// The ways in which an input, though we can read it, leaves the judge's statement.
#pragma once

#include <stddef.h>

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
