// Which of a submission's programs is the student's answer? Each is run on the named tests, and the
// best is taken. No name and no import counts.
#pragma once

#include "commands/class/submission.h"
#include "commands/judge/judge.h"

// What is the same for every program.
typedef struct {
    const Tutor *tutor;
    Context *context;
    Plan plan;
    const char *shared_folder; // as in Program
    Selection selection;
    size_t jobs; // how many students at once
    bool wants_reports;
} Grading;

// A program after its tests. It points into itself, so it must not be copied.
typedef struct {
    Program program;
    Judge judge;
    Tested tested;
    Fingerprint fingerprint; // of its main source
    const char *not_run;     // why it has no verdict; or NULL
} Candidate;

// What is kept of a program that is not the best.
typedef struct {
    const char *name;   // within the submission
    const char *source; // as it is shown
    Verdict verdict;
    bool has_right_values; // in some test
    bool is_rival;         // so it may be the student's answer too
    Fingerprint fingerprint;
} OtherProgram;

// All of it lives in the context's arena.
typedef struct {
    Candidate *best;
    OtherProgram others[MAX_PROGRAMS];
    size_t other_count;
} Choice;

// What the submission refuses counts as a program that could not be run. False if it is
// interrupted, or if memory runs out. Either way choice_close must follow.
MUST_CHECK bool choice_make(Choice *choice, const Grading *grading, const Submission *submission);

void choice_close(Choice *choice);

// Takes the program's verdict away, and keeps the reason.
void candidate_give_up(Candidate *candidate, const char *reason);
