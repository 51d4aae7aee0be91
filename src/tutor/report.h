// The parts of a report in words, which the commands and the exam share.
#pragma once

#include "tutor/diagnosis.h"
#include "tutor/printer.h"

// An input of more lines than this is not shown whole, and one of more items gets no picture.
enum { MAX_SHOWN_LINES = 9 };

// Such as "Wrong answer". It lives in the arena.
const char *verdict_in_words(Arena *arena, Verdict verdict);

// The verdict on a line of its own, and the sentences that give its reason.
void report_verdict(Printer *printer, Verdict verdict, const char *detail);

// The two outputs one above the other, with a mark under the first difference. Each of these parts
// starts with a blank line, and prints nothing if it has nothing to show.
void report_difference(Printer *printer, const Check *check);

// All that is said of one output. `similar` may be NULL.
void report_check(Printer *printer, const Check *check, const Mistake *similar);

void report_input(Printer *printer, const char *heading, Span input);

// The problem's picture of the case that failed.
void report_picture(Printer *printer, Context *context, const Observation *failure);

// Which named tests pass and which fail, and with which verdicts. `headline` is the report's own.
void report_tests(Printer *printer, const Evidence *evidence, Verdict headline);

// Its label shows the basis.
void report_cause(Printer *printer, Cause cause);
