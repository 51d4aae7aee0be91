// One run of the program on one input, and its verdict.
#pragma once

#include "cli/stress/runner.h"
#include "tutor/check.h"

// The verdicts on an output, and those that only a run can earn.
typedef enum {
    RESULT_ACCEPTED = VERDICT_ACCEPTED,
    RESULT_PRESENTATION_ERROR = VERDICT_PRESENTATION_ERROR,
    RESULT_WRONG_ANSWER = VERDICT_WRONG_ANSWER,
    RESULT_RUNTIME_ERROR,
    RESULT_TIME_LIMIT,
    RESULT_OUTPUT_LIMIT,
} Result;

typedef struct {
    Span input;
    Cases cases;
    Run run;
    Check check; // of its output, however the run ended
    Result result;
    Arena arena; // holds all of the above; the caller sets it up
} Attempt;

// Replaces what the attempt held. False if it is interrupted, or after saying why it cannot run.
bool attempt_make(Attempt *attempt, const Problem *problem, Runner *runner, Launch launch,
                  Span input, int64_t time_limit);

// Such as "runtime_error".
const char *result_name(Result result);

// Appends the reason for its result.
void attempt_describe(const Attempt *attempt, Buffer *out);
