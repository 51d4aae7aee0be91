// Tells a line of words, which may be skipped above the data, from a record that is damaged.
#pragma once

#include "codec/text/lines.h"

// Takes the next run of letters and digits off `rest`. It is empty at the end of the text.
Span take_word(Span *rest);

// The same, and it also passes over a unit in brackets after the word, as in "height (m)".
Span take_word_and_unit(Span *rest);

// A title starts with a letter, holds at most one number, and has no cell that is only a number.
// A line such as "NA 5 NA" is no title if a record has `field_count` values: it may be a record.
bool line_is_title(const Line *line, size_t field_count);

// Skips a title. After a record it fails instead, for what follows is probably not input.
bool title_skip(TextReader *reader, const Line *line, bool after_record, const char *record_name);
