// The findings on stdout: in words that fit one screen, or as one JSON object.
#pragma once

#include "cli/stress/hunt.h"

// `saved_as` is NULL if the failing input is in no file.
void report_in_words(const Hunt *hunt, const char *saved_as);

void report_as_json(const Hunt *hunt);
