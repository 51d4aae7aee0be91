// Words in judge text. Before the first record they may be a title, such as "Sample Input 1".
#pragma once

#include "codec/text/lines.h"

bool starts_with_letter(Span text);

// A title starts with a letter, and holds at most one run of digits and no cell that is a number:
// a record with a slip in it must not pass for one.
bool line_is_title(const Line *line);

// Passes over a title. After a record it fails instead, for what follows is probably not input.
bool title_skip(TextReader *reader, const Line *line, bool after_record, const char *record_name);
