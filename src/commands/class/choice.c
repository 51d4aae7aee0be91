#include "commands/class/choice.h"

#include "base/disk.h"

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

// False for a source that turned out to have no main.
static bool candidate_is_program(const Candidate *candidate) {
    const Program *program = &candidate->program;
    bool is_built = program->launch.arguments != NULL;
    return is_built || !(program->lacks_main || program->sources.seems_helper);
}

// A program that could not be run may be the right one, so only an accepted one beats it.
static size_t score_of(const Candidate *candidate) {
    const Evidence *evidence = &candidate->tested.evidence;
    if (!candidate_is_program(candidate))
        return candidate->not_run ? 1 : 0;
    if (candidate->tested.verdict == VERDICT_ACCEPTED)
        return SIZE_MAX;
    if (candidate->not_run)
        return SIZE_MAX - 1;

    size_t by_tests =
        count_right_values(evidence) * (MAX_TESTS + 1) + count_tests(evidence, VERDICT_ACCEPTED);
    return 2 + 2 * by_tests + has_read_input(evidence);
}

static void keep_better(Choice *choice, Candidate *other) {
    Candidate *best = choice->best;
    bool is_better = !best || score_of(other) > score_of(best) ||
                     (score_of(other) == score_of(best) &&
                      strcmp(other->program.source, best->program.source) < 0);

    choice->best = is_better ? other : best;
    candidate_close(is_better ? best : other);
}

static Candidate *candidate_of_refusal(const Grading *grading, const Submission *submission) {
    Candidate *candidate = candidate_open(grading, submission);
    if (!candidate)
        return NULL;

    candidate_give_up(candidate, submission->refusal);
    candidate->program.source = submission->refused;
    candidate->program.sources.name = "";
    return candidate;
}

static Candidate *candidate_test(const Grading *grading, const Submission *submission,
                                 Sources sources) {
    Candidate *candidate = candidate_open(grading, submission);
    if (!candidate)
        return NULL;

    Arena *arena = submission->arena;
    candidate->fingerprint = fingerprint_of(arena, path_join(arena, sources.folder, sources.main));
    candidate->tested = judge_test(&candidate->judge, sources);
    if (candidate->tested.end.outcome == STEP_MACHINE_FAILED)
        candidate_give_up(candidate, candidate->tested.end.reason);
    return candidate;
}

// Such a program is a generator or a unit test, and no answer to the problem.
static bool is_seen_to_ignore_input(const Evidence *evidence) {
    for (size_t i = 0; i < evidence->test_count; i++)
        if (evidence->tests[i].input_use != INPUT_WAS_NOT_READ)
            return false;
    return true;
}

static OtherProgram summary_of(const Candidate *candidate) {
    const Evidence *evidence = &candidate->tested.evidence;

    return (OtherProgram){.name = candidate->program.sources.name,
                          .source = candidate->program.source,
                          .verdict = candidate->tested.verdict,
                          .has_right_values = count_right_values(evidence) > 0,
                          .is_rival = !is_seen_to_ignore_input(evidence),
                          .fingerprint = candidate->fingerprint};
}

bool choice_make(Choice *choice, const Grading *grading, const Submission *submission) {
    *choice = (Choice){0};
    if (submission->refusal)
        choice->best = candidate_of_refusal(grading, submission);

    OtherProgram programs[MAX_PROGRAMS];
    size_t count = 0;
    for (size_t i = 0; i < submission->count; i++) {
        Candidate *candidate = candidate_test(grading, submission, submission->programs[i]);
        if (!candidate)
            return false;

        if (candidate_is_program(candidate))
            programs[count++] = summary_of(candidate);
        keep_better(choice, candidate);
        if (submission->runner->interruption)
            return false;
    }
    if (!choice->best)
        return false;

    for (size_t i = 0; i < count; i++)
        if (programs[i].source != choice->best->program.source)
            choice->others[choice->other_count++] = programs[i];
    return submission->arena->failure == ARENA_OK;
}

void choice_close(Choice *choice) {
    candidate_close(choice->best);
}
