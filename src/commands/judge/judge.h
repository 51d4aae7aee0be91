// One program goes in, and one verdict comes out. The judge works in three steps:
//
//     judge_test     builds the program, and runs inputs until it knows the verdict
//     judge_shrink   makes the failing input as small as it can be
//     judge_explain  makes the last experiments, and finds the cause and the warnings
//
// Each step returns a value, and the later steps only read it. What the program did is data in that
// value, be it a crash or a compile error. Its member `end` tells whether the step ran to its end.
// After an interruption, what was found so far stays true. After a failure of the machine, the
// program has no verdict. Nothing here prints.
#pragma once

#include "commands/languages/program.h"
#include "tutor/diagnosis.h"

#define MIN_TIME_LIMIT 0.01 // in seconds

typedef struct {
    int64_t time_limit;
    int64_t search_time; // for generated inputs
    int64_t shrink_time;
    uint32_t seed;
    Span input; // to try first, unless its data is NULL

    // Otherwise the large tests come last, and tests are skipped that could only cost time.
    bool runs_every_test;
    size_t cores_for_hangs; // with runs_every_test: after a hang, the other tests share so many
    bool uses_debug_build;  // it finds more warnings, and takes nearly three times as long
} Plan;

// One run of the program on one input, with its verdict. The judge owns it.
typedef struct JudgedRun {
    Observation seen;
    Span all_input; // the earlier case, and the input
    Launch launch;
    Run run;
    Arena arena; // holds the inputs and the outputs
    struct JudgedRun *next;
} JudgedRun;

typedef struct {
    const Tutor *tutor;
    Context *context;
    Program *program;
    Plan plan;

    // The caller sets the members above, and leaves those below at zero.
    JudgedRun *runs;  // those that are kept, the newest first
    size_t run_count; // of all that gave a verdict
    // A bit for each Ending at a limit that was seen with nothing else running.
    unsigned confirmed_stops;
} Judge;

// An input that the program fails.
typedef struct {
    const JudgedRun *run;          // NULL if there is no such input
    const JudgedRun *other_result; // another run on that input, if it gave another result; or NULL
    const NamedTest *test;         // that the input is, or was shrunk from; or NULL
    bool is_shrunk;
    bool passes_without_last; // of its items; that is tried only where the input stays long
} Failure;

typedef struct {
    StepEnd end;
    Verdict verdict;
    Failure failure;
    Evidence evidence;                     // only its tests are set
    const JudgedRun *test_runs[MAX_TESTS]; // NULL for a test that did not run
    const JudgedRun *given;                // the run of the plan's input, if that passed
    const char *lesser_error; // sentences on a presentation error beside a worse verdict; or NULL
    size_t generated_count;
    int64_t slowest_time;
    const NamedTest *slowest_test; // NULL for another input
} Tested;

typedef struct {
    StepEnd end;
    Failure failure;
} Shrunk;

// A warning never changes a verdict.
typedef enum {
    WARNING_UNDEFINED_BEHAVIOR,
    WARNING_JUDGE_BUILD,
    WARNING_SANDBOX,
    WARNING_COUNT
} Warning;

// Each of its texts is NULL, or sentences in the context's arena.
typedef struct {
    StepEnd end;
    Cause cause;
    const char *sanitizer; // its finding on the failure's input
    const char *rare_values_note;
    const char *warnings[WARNING_COUNT];
} Explained;

// `sources` has no main source if the program is a command, which needs no build.
Tested judge_test(Judge *judge, Sources sources);

// The result of judge_test for a program that ran no test.
Tested judge_no_test(const Judge *judge);

Shrunk judge_shrink(Judge *judge, const Tested *tested);

// `failure` is the one that judge_test or judge_shrink gave.
Explained judge_explain(Judge *judge, const Tested *tested, Failure failure);

// Releases the runs, which the values of the steps point at.
void judge_close(Judge *judge);
