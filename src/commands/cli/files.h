// Whole files in and out. A function that fails sets the invocation's error, or has printed the
// error in an input.
#pragma once

#include "commands/cli/command.h"

// A path of NULL or "-" is stdin.
bool is_stdin(const char *path);

// The bytes live in the arena, and a NUL follows them.
MUST_CHECK bool file_read(const Invocation *invocation, const char *path, Span *bytes);

bool file_write(const Invocation *invocation, const char *path, Span bytes, bool makes_folders);

// Whether it is empty or not there, so that nothing in it could be overwritten.
MUST_CHECK bool folder_is_new(const Invocation *invocation, const char *folder);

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
int print_result(const Invocation *invocation, Span result);
int print_json(const Invocation *invocation, Json *result);
