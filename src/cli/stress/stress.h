// Tests a program, and collects the evidence for a diagnosis:
//
//     stress_open, stress_find, stress_shrink, stress_explain, stress_close
//
// An interruption ends each step early, and what was found so far stays true.
#pragma once

#include "cli/stress/judged_run.h"
#include "runner/program.h"

#define MIN_TIME_LIMIT 0.01 // in seconds

typedef struct {
    int64_t time_limit;
    int64_t search_time; // for generated inputs
    int64_t shrink_time;
    uint32_t seed;
    Span input;           // to try in place of a search, unless its data is NULL
    bool runs_every_test; // the large ones too, even after a failure
} Plan;

// Each is NULL, or sentences in the arena. A warning never changes a verdict.
typedef struct {
    const char *undefined_behavior;
    const char *judge_build;
} Warnings;

typedef struct {
    const JudgedRun *failure; // NULL if there is none
    const NamedTest *test;    // whose input was shrunk to the failure's; or NULL
    Evidence evidence;
    const char *earlier_error; // a presentation error beside a worse verdict, or NULL
    size_t runs;
    size_t generated_count;
    int64_t slowest_time;
    const NamedTest *slowest_test; // NULL for another input

    bool is_shrunk;
    bool passes_without_last; // tried only where the input stays long

    Cause cause;
    const char *sanitizer; // its finding on the failure's input, or NULL
    Warnings warnings;
} Findings;

enum { SPARE_RUNS = 5 };

// The caller sets the first four, and leaves the rest zero.
typedef struct {
    const Tutor *tutor;
    Context *context;
    Program *program;
    Plan plan;
    Findings findings;
    bool is_broken; // the program cannot be run, and that has been said

    JudgedRun test_runs[MAX_TESTS];
    JudgedRun spare_runs[SPARE_RUNS]; // for the failure, the three below and the next run
    const JudgedRun *given;           // of the plan's input, if that passed
    const JudgedRun *other_result;    // of the failure's input
    const JudgedRun *slow_candidate;  // it fails within a shortened time limit
    size_t hangs;
    int64_t shrink_limit;
    int64_t deadline;
} Stress;

void stress_open(Stress *stress);

// Runs the named tests and then generated inputs, or else the plan's input, until one fails.
void stress_find(Stress *stress);

void stress_shrink(Stress *stress);

// Makes the last experiments, and sets the cause and the warnings. It is in explain.c.
void stress_explain(Stress *stress);

// Releases the findings.
void stress_close(Stress *stress);

// Runs one more input. The result lasts until the next call; it is NULL if nothing could be run.
const JudgedRun *stress_run(Stress *stress, Launch launch, Span input, int64_t time_limit);

static inline Verdict stress_verdict(const Stress *stress) {
    if (stress->program->compile_errors)
        return VERDICT_COMPILE_ERROR;
    return stress->findings.failure ? stress->findings.failure->seen.verdict : VERDICT_ACCEPTED;
}
