#include "commands/class/choice.h"

static Candidate *candidate_open(const Grading *grading, const Submission *submission) {
    Candidate *candidate = arena_alloc(submission->arena, sizeof *candidate);
    if (!candidate)
        return NULL;

    *candidate = (Candidate){.program = {.runner = submission->runner,
                                         .arena = submission->arena,
                                         .is_leetcode = submission->function != NULL,
                                         .shared_folder = grading->shared_folder},
                             .judge = {.tutor = grading->tutor,
                                       .context = grading->context,
                                       .program = &candidate->program,
                                       .plan = grading->plan}};
    return candidate;
}

static void candidate_close(Candidate *candidate) {
    if (!candidate)
        return;

    judge_close(&candidate->judge);
    program_close(&candidate->program);
    arena_free(candidate->program.arena, candidate, sizeof *candidate);
}

void candidate_give_up(Candidate *candidate, const char *reason) {
    candidate->not_run = reason;
    candidate->tested = judge_no_test(&candidate->judge);
}

// A program that could not be run may be the right one, so only an accepted one beats it.
static size_t score_of(const Candidate *candidate) {
    const Evidence *evidence = &candidate->tested.evidence;
    if (candidate->tested.verdict == VERDICT_ACCEPTED)
        return SIZE_MAX;
    if (candidate->not_run)
        return SIZE_MAX - 1;

    size_t by_tests =
        count_right_values(evidence) * (MAX_TESTS + 1) + count_tests(evidence, VERDICT_ACCEPTED);
    return 2 * by_tests + has_read_input(evidence);
}

static void keep_better(Choice *choice, Candidate *other) {
    Candidate *best = choice->best;
    bool is_better = !best || score_of(other) > score_of(best) ||
                     (score_of(other) == score_of(best) &&
                      strcmp(other->program.source, best->program.source) < 0);
    choice->best = is_better ? other : best;
    candidate_close(is_better ? best : other);
}

bool choice_make(Choice *choice, const Grading *grading, const Submission *submission) {
    Arena *arena = submission->arena;
    Runner *runner = submission->runner;
    const Sources *end = submission->programs + submission->count;
    Buffer passing = {.arena = arena};
    Buffer others = {.arena = arena};
    *choice = (Choice){.best = submission->refusal ? candidate_open(grading, submission) : NULL};
    if (choice->best) {
        candidate_give_up(choice->best, submission->refusal);
        choice->best->program.source = submission->refused;
        choice->best->program.sources.name = "";
    }
    for (const Sources *sources = submission->programs; sources < end && !runner->interruption;
         sources++) {
        Candidate *candidate = candidate_open(grading, submission);
        if (!candidate)
            return false;
        candidate->tested = judge_test(&candidate->judge, *sources);
        if (candidate->tested.end.outcome == STEP_MACHINE_FAILED)
            candidate_give_up(candidate, candidate->tested.end.reason);
        if (count_right_values(&candidate->tested.evidence) > 0)
            strings_add(&passing, candidate->program.source);
        keep_better(choice, candidate);
    }
    for (const Sources *sources = submission->programs; choice->best && sources < end; sources++)
        if (sources->main != choice->best->program.sources.main)
            strings_add(&others, sources->name);
    choice->others = strings_of(&others);
    choice->passing = strings_of(&passing);
    return choice->best && !runner->interruption && arena->failure == ARENA_OK;
}

void choice_close(Choice *choice) {
    candidate_close(choice->best);
}
