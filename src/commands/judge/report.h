// What the judge found: in words that fit one screen, or as JSON.
#pragma once

#include "commands/judge/judge.h"
#include "tutor/printer.h"

// The values of the judge's steps. It owns nothing.
typedef struct {
    const Judge *judge;
    const Tested *tested;
    Failure failure; // the one that was explained
    const Explained *explained;
    const char *remark; // a sentence to end the summary with; or NULL
} Findings;

// `saved_as` is NULL if the failing input is in no file.
void findings_report(Printer *printer, const Findings *findings, const char *saved_as);

// The reason for the verdict, in the arena.
const char *findings_summary(const Findings *findings);

// The same, with the compiler's messages or a second fault on further lines.
const char *findings_detail(const Findings *findings);

Json *findings_json(const Findings *findings);

// Such as "judge_build".
const char *warning_code(Warning warning);

// Adds the member "warnings", if there are any.
void warnings_add_json(const Explained *explained, Json *object);
