// What to change in an output whose values are right, but not its white space or its punctuation.
#pragma once

#include "base/buffer.h"

// Also if the output has nothing at all between two values.
bool differs_only_in_space(Span expected, Span output);

// A bit for each kind of error.
typedef unsigned SpaceErrors;

// Of an output that differs only in its white space.
SpaceErrors space_errors_of(Span expected, Span output);

void describe_space_errors(SpaceErrors errors, Buffer *out);

// Marks are such as brackets and commas. White space does not count here.
bool differs_only_in_marks(Span expected, Span output);

// Of an output that differs only in its marks. False if those are right too.
bool describe_wrong_marks(Span expected, Span output, Buffer *out);
