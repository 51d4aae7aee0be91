// The runs that the judge's steps are made of. Each function that makes one gives NULL if nothing
// can run any more: the runner then knows why, and the step ends.
#pragma once

#include "commands/judge/judge.h"

// As the `earlier` case of a run, which is as in Observation.
#define ALONE ((Span){"", 0})

// The run that decides the verdict on an input.
JudgedRun *judge_run(Judge *judge, Span earlier, Span input, int64_t time_limit);

// An experiment with another build of the program.
JudgedRun *judge_run_build(Judge *judge, Launch launch, Span input, int64_t time_limit);

// Judges a run that another process has made.
JudgedRun *judge_take_run(Judge *judge, Span input, const Run *run);

// Releases a run before judge_close does. Accepts NULL.
void judge_discard(Judge *judge, const JudgedRun *judged);

// Runs an input alone, and keeps only the verdict; VERDICT_NOT_RUN if nothing can run.
Verdict judge_verdict_on(Judge *judge, Span input);

// Repeats a failure. Gives a run with another result, or NULL if the program always does the same.
const JudgedRun *judge_find_other_result(Judge *judge, const JudgedRun *failure);

StepEnd judge_end_step(const Judge *judge);

Limits limits_for(Span input, int64_t time);

// Says how a run ended, where that was not by an exit with the status 0.
const char *ending_in_words(Arena *arena, const Run *run);

// The reason for its verdict.
const char *judged_run_in_words(Arena *arena, const JudgedRun *judged);

static inline int64_t judge_clock(const Judge *judge) {
    return runner_clock(judge->program->runner);
}

static inline bool has_driver(const Program *program) {
    return program->is_leetcode && program->source;
}
