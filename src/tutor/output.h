// An output as a judge reads it: tokens with any white space between them.
#pragma once

#include "base/buffer.h"

// Takes the first token off `rest`. It is empty at the end of the text.
Span take_token(Span *rest);

// The same, where each byte of `marks` also separates tokens. `marks` may be NULL.
Span take_token_between(Span *rest, const char *marks);

// Takes the tokens of `tokens` off the front of `output`; false at the first that differs.
bool output_take_tokens(Span *output, Span tokens);

// False unless the next token is a whole number, spelled as a judge spells it.
bool output_take_number(Span *output, int64_t *value);

// Takes the first line off `rest`, with its "\n". In an output nothing else ends a line.
Span output_take_line(Span *rest);

// The same, after passing over blank lines. It is empty at the end of the text.
Span output_take_filled_line(Span *rest);

// Where the line that holds `spot` starts.
const char *output_line_start(Span text, const char *spot);

size_t output_count_lines(Span output);
size_t output_count_filled_lines(Span output);
size_t output_count_tokens(Span output);

// Whether two outputs are equal, white space aside.
bool have_same_tokens(Span one, Span other);

// What follows the first `count` lines; empty if there are no more.
Span output_skip_lines(Span output, size_t count);

bool output_is_blank(Span output);

// Undoes a byte-order mark, UTF-16 and CRLF. Fails only if memory runs out.
MUST_CHECK bool output_normalise(Arena *arena, Span bytes, Span *output);

// Any bytes as a C string in UTF-8. A NUL, or a byte that is not UTF-8, becomes U+FFFD.
const char *valid_string(Arena *arena, Span bytes);
