// An output as a judge reads it: tokens with any white space between them.
#pragma once

#include "base/text.h"

// Takes the tokens of `tokens` off the front of `output`; false at the first that differs.
bool output_take_tokens(Span *output, Span tokens);

// Whether two outputs are equal, white space aside.
bool have_same_tokens(Span one, Span other);

// Undoes a byte-order mark, UTF-16 and CRLF. Fails only if memory runs out.
MUST_CHECK bool output_normalise(Arena *arena, Span bytes, Span *output);
