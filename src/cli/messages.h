// What a command says on stderr.
#pragma once

#include "base/error.h"
#include "codec/text/lines.h"

// Says "uvad: " and the sentence. Returns STATUS_REFUSED.
__attribute__((format(printf, 1, 2))) int complain(const char *format, ...);

// Both say "FILE:LINE:COLUMN: sentence", at which an editor can open the file.
void report_error(const char *file, Error *error);
void report_notes(const char *file, const Notes *notes, const Reading *reading);
