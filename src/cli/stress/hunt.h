// Looks for an input that a program fails, and makes it small.
#pragma once

#include "cli/stress/attempt.h"
#include "cli/stress/program.h"

typedef struct {
    int64_t time_limit;
    int64_t duration; // of the search, and again of the shrinking
    uint32_t seed;
    Span input; // the only one to try, unless its data is NULL
} Plan;

// Where an input came from: a named test, a recipe with a count, or else the plan.
typedef struct {
    const NamedTest *test;
    Recipe recipe;
} Origin;

typedef struct {
    const Attempt *failure; // NULL if there is none
    Origin origin;          // of the input that was shrunk to it
    bool is_shrunk;
    bool passes_without_last; // tried only where the input stays long
    const char *white_space;  // the reason for a presentation error beside a worse verdict, or NULL
    const char *sanitizer;    // or NULL
    size_t runs;
    size_t tests_run;
    size_t generated_run;
    int64_t slowest_time;
    Origin slowest;
} Findings;

// The caller sets the first four, and leaves the rest zero.
typedef struct {
    const Problem *problem;
    Context *context;
    Program *program;
    Plan plan;
    Findings findings;

    Attempt attempts[3]; // for the three below, which trade places
    Attempt *latest;
    Attempt *failure;
    Attempt *candidate; // fails within a shortened time limit
    int64_t time_limit;
    int64_t deadline;
    bool is_broken;
} Hunt;

// An input of more lines than this is not shown whole.
enum { MAX_SHOWN_LINES = 9 };

// False, after saying why, if the program cannot be run. An interruption ends it early.
bool hunt_run(Hunt *hunt);

// Releases the findings.
void hunt_close(Hunt *hunt);
