// What was found of one student. The table, the sheet, the JSON and the report all come from it.
#pragma once

#include "commands/class/choice.h"
#include "commands/class/class.h"
#include "commands/judge/report.h"

// It holds no pointer, since one process fills it and another reads it. Only the pages that are
// written take memory. Each text is UTF-8, and may be empty.
typedef struct {
    bool is_done;
    bool was_killed; // its worker
    Verdict verdict;
    Verdict tests[MAX_TESTS];
    size_t passed;
    size_t right_values;

    // For the review of the whole class.
    bool has_no_program;
    bool has_rival;
    Fingerprint best;
    Fingerprint passing[MAX_PROGRAMS]; // the programs that have the right values in some test
    size_t passing_count;

    char cause[64]; // its code
    Basis basis;
    bool has_warning[WARNING_COUNT];
    char name[4096];       // of the graded file, within the submission
    char source[4096];     // the same, as the teacher finds it
    char others[8192];     // the names of the other programs
    char detail[8192];     // why nothing could be tested, or the note on rare values
    char look[8192];       // why the teacher should look at it by hand
    char json[128 * 1024]; // one line
    char report[128 * 1024];
} Result;

// Fills all but `is_done` and `report`.
void result_fill(Result *result, const Student *student, Submission *submission,
                 const Choice *choice, const Explained *explained);

void result_set_report(Result *result, Span report);

Findings findings_of(const Candidate *candidate, Failure failure, const Explained *explained);

// In UTF-8, with \xNN for a byte that is not, so that two names stay different.
const char *name_as_text(Arena *arena, const char *name);
