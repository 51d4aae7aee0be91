// Whole files in and out. A function that fails has said why, unless memory ran out.
#pragma once

#include "cli/command.h"
#include "problems/problem.h"

// A path of NULL or "-" is stdin.
bool is_stdin(const char *path);

// The bytes live in the arena, and a NUL follows them.
MUST_CHECK bool file_read(Arena *arena, const char *path, Span *bytes);

MUST_CHECK bool file_write(const char *path, Span bytes);

typedef struct {
    const char *name; // for a message
    Span bytes;
    Cases cases;
    Notes notes;
    Reading reading;
} InputFile;

MUST_CHECK bool input_file_read(Invocation *invocation, const char *path, InputFile *input);

// Says on stderr "FILE:LINE:COLUMN: note: sentence", at which an editor can open the file.
void report_notes(const InputFile *input);

// Prints a result, unless memory ran out while it was made. Returns the exit status.
int print_result(const Arena *arena, Span result);
int print_json(Arena *arena, Json *result);
