// Takes a text apart into tokens and lines. Every span points into the caller's text.
#pragma once

#include "base/buffer.h"

// The size of the tab, or the space of any kind, that `text` starts with, or 0.
size_t leading_blank(Span text);

Span skip_blanks(Span text);
Span trim_blanks(Span text);

// Takes the first token off `rest`: what stands between white space. It is empty at the end.
Span take_token(Span *rest);

// The same, where each byte of `marks` also separates tokens. `marks` may be NULL.
Span take_token_between(Span *rest, const char *marks);

// Takes the tokens of `tokens` off the front of `output`; false at the first that differs.
bool take_same_tokens(Span *output, Span tokens);

// Whether two texts are equal, white space aside.
bool have_same_tokens(Span one, Span other);

// Adds a copy of each token to a list of Strings. `text` may be NULL.
void strings_add_tokens(Buffer *list, const char *text);

// False unless the next token is a whole number, with no plus sign and no leading zero.
bool take_number(Span *rest, int64_t *value);

static inline bool starts_with_number(Span text) {
    return take_number(&text, &(int64_t){0});
}

// Takes the first line off `rest`, with its "\n". Nothing else ends a line of a program's output.
Span take_line(Span *rest);

// The same, after passing over blank lines. It is empty at the end of the text.
Span take_filled_line(Span *rest);

// Where the line that holds `spot` starts.
const char *line_start(Span text, const char *spot);

size_t count_lines(Span text);
size_t count_filled_lines(Span text);
size_t count_tokens(Span text);

// What follows the first `count` lines; empty if there are no more.
Span skip_lines(Span text, size_t count);

// Whether it has no token.
bool is_blank(Span text);

// Any bytes as a C string in UTF-8. A NUL, or a byte that is not UTF-8, becomes U+FFFD.
const char *valid_string(Arena *arena, Span bytes);
