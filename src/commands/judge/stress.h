// Tests a program, and collects the evidence for a diagnosis:
//
//     stress_open, stress_test, stress_shrink, stress_explain, stress_close
//
// An interruption ends each step early, and what was found so far stays true. So does an error of
// the runner's, after which there is no verdict.
#pragma once

#include "commands/judge/judged_run.h"
#include "commands/languages/program.h"

#define MIN_TIME_LIMIT 0.01 // in seconds

typedef struct {
    int64_t time_limit;
    int64_t search_time; // for generated inputs
    int64_t shrink_time;
    uint32_t seed;
    Span input; // to try first, unless its data is NULL
    // 0 for uvad stress, which skips tests after a failure. Otherwise every test runs, and this
    // many at once for a program that hangs.
    size_t graded_jobs;
} Plan;

// A warning never changes a verdict.
typedef enum {
    WARNING_UNDEFINED_BEHAVIOR,
    WARNING_JUDGE_BUILD,
    WARNING_SANDBOX,
    WARNING_COUNT
} Warning;

typedef struct {
    const JudgedRun *failure; // NULL if there is none
    const NamedTest *test;    // whose input was shrunk to the failure's; or NULL
    Evidence evidence;
    const char *earlier_error; // sentences on a presentation error beside a worse verdict, or NULL
    size_t runs;
    size_t generated_count;
    int64_t slowest_time;
    const NamedTest *slowest_test; // NULL for another input

    bool is_shrunk;
    bool passes_without_last; // tried only where the input stays long

    Cause cause;
    const char *sanitizer;               // its finding on the failure's input, or NULL
    const char *warnings[WARNING_COUNT]; // each is NULL, or sentences in the arena
} Findings;

enum { SPARE_RUNS = 5 };

typedef struct {
    const Tutor *tutor;
    Context *context;
    Program *program;
    Plan plan;
    const char *remark; // a sentence to end the summary with; or NULL

    // The caller sets the members above, and leaves those below at zero.
    Findings findings;

    // The tests' own, then those for the failure, the three below and the next run.
    JudgedRun runs[MAX_TESTS + SPARE_RUNS];
    const JudgedRun *given;          // of the plan's input, if that passed
    const JudgedRun *other_result;   // of the failure's input
    const JudgedRun *slow_candidate; // it fails within a shortened time limit
    Span earlier; // for a LeetCode solution, the case that comes before each test; or empty
    size_t hangs;
    unsigned confirmed; // a bit for each Ending that was seen with nothing else running
    int64_t shrink_limit;
    int64_t deadline;
} Stress;

void stress_open(Stress *stress);

// Builds the sources, unless the program is a command. Then it runs the plan's input, the named
// tests and generated inputs, until one fails. A failure that is the machine's is a runner's error.
void stress_test(Stress *stress, Sources sources);

void stress_shrink(Stress *stress);

// Makes the last experiments, and sets the cause and the warnings. It is in explain.c.
void stress_explain(Stress *stress);

// Releases the findings.
void stress_close(Stress *stress);

// Runs one more input. The result lasts until the next call; it is NULL if nothing could be run.
const JudgedRun *stress_run(Stress *stress, Launch launch, Span input, int64_t time_limit);

// Runs the tests from `first` on in several processes at once, and sets in `hangs` the runs that
// do not end in time. Each of them costs the whole time limit. It is in hangs.c.
void stress_find_hangs(Stress *stress, size_t first, size_t processes, Run hangs[MAX_TESTS]);

// Tries the control for this program's language, unless that has passed before under this runner's
// parent folder. `trace` is then what it asked for and did not get: see runner/trace.h. If it
// fails, the runner's error says why the program has no verdict.
MUST_CHECK bool control_run(const Program *program, int64_t time_limit, Span *trace);

static inline bool has_driver(const Program *program) {
    return program->is_leetcode && program->source;
}

static inline Verdict stress_verdict(const Stress *stress) {
    if (stress->program->compile_errors)
        return VERDICT_COMPILE_ERROR;
    return stress->findings.failure ? stress->findings.failure->seen.verdict : VERDICT_ACCEPTED;
}
