// The parts of a check, in words on stdout.
#pragma once

#include "cli/terminal.h"
#include "tutor/check.h"

// A line such as "Wrong answer", for the name "wrong_answer".
void print_verdict(const char *name);

// A blank line, then the two outputs one above the other, with a mark under the first difference.
void print_difference(Arena *arena, const Comparison *comparison);

// Prints nothing for NULL.
void print_mistake(const Mistake *mistake);
