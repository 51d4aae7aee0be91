#include "cli/stress/hunt.h"

#include "base/clock.h"
#include "cli/stress/sanitizer.h"
#include "cli/terminal.h"
#include "tutor/output.h"
#include "tutor/search.h"
#include "tutor/shrink.h"
#include "tutor/tutor.h"

// While shrinking, a run gets this long, and four times the slowest that ended by itself.
#define SHORT_TIME_LIMIT (150 * MILLISECOND)

static void swap(Attempt **one, Attempt **other) {
    Attempt *held = *one;
    *one = *other;
    *other = held;
}

static bool run(Hunt *hunt, Span input, int64_t time_limit) {
    Program *program = hunt->program;
    if (hunt->is_broken)
        return false;
    if (!attempt_make(hunt->latest, hunt->problem, program->runner, program->launch, input,
                      time_limit)) {
        hunt->is_broken = !program->runner->interruption;
        return false;
    }
    hunt->findings.runs++;
    return true;
}

static void keep_latest(Hunt *hunt) {
    swap(&hunt->latest, &hunt->failure);
    hunt->findings.failure = hunt->failure;
}

static void note_white_space(Hunt *hunt) {
    Buffer reason = {.arena = hunt->context->arena};
    attempt_describe(hunt->failure, &reason);
    hunt->findings.white_space = buffer_span(&reason).data;
}

// Returns whether to search on, as it does after a presentation error.
static bool try_input(Hunt *hunt, Span input, Origin origin) {
    Findings *findings = &hunt->findings;
    if (!run(hunt, input, hunt->plan.time_limit))
        return false;
    Result result = hunt->latest->result;
    if (result != RESULT_TIME_LIMIT && hunt->latest->run.time >= findings->slowest_time) {
        findings->slowest_time = hunt->latest->run.time;
        findings->slowest = origin;
    }
    bool is_mild = result == RESULT_ACCEPTED || result == RESULT_PRESENTATION_ERROR;
    if (result == RESULT_ACCEPTED || (is_mild && findings->failure))
        return true;
    if (findings->failure)
        note_white_space(hunt);
    keep_latest(hunt);
    findings->origin = origin;
    return is_mild;
}

static bool try_made(Hunt *hunt, Origin origin) {
    Arena arena;
    arena_init(&arena, hunt->context->arena->budget);
    Context context = {.arena = &arena, .error = hunt->context->error};
    Span input = origin.test ? input_of_test(tutor_of(hunt->problem), &context, origin.test)
                             : input_of_recipe(tutor_of(hunt->problem), &context, origin.recipe);
    bool goes_on = try_input(hunt, input, origin);
    arena_reset(&arena);
    return goes_on;
}

static void search(Hunt *hunt) {
    Findings *findings = &hunt->findings;
    int64_t deadline = clock_now() + hunt->plan.duration;
    for (const NamedTest *test = tutor_of(hunt->problem)->tests; test->name;
         test++, findings->tests_run++) {
        progress_show("Running the test %s", test->name);
        if (!try_made(hunt, (Origin){.test = test}))
            return;
    }
    Search recipes = {.tutor = tutor_of(hunt->problem), .seed = hunt->plan.seed};
    for (Recipe recipe; clock_now() < deadline && search_next(&recipes, &recipe);
         findings->generated_run++) {
        progress_show("Searching: %zu runs", findings->runs);
        if (!try_made(hunt, (Origin){.recipe = recipe}))
            return;
    }
}

static CheckResult check_input(void *state, Span input) {
    Hunt *hunt = state;
    progress_show("Shrinking: %zu runs, %s %zu", hunt->findings.runs, hunt->problem->items,
                  cases_items(hunt->failure->cases).count);
    if (clock_now() >= hunt->deadline || !run(hunt, input, hunt->time_limit))
        return CHECK_GIVES_UP;
    if (hunt->latest->result != hunt->failure->result)
        return INPUT_PASSES;
    if (hunt->latest->result == RESULT_TIME_LIMIT && hunt->time_limit < hunt->plan.time_limit)
        swap(&hunt->latest, &hunt->candidate);
    else
        keep_latest(hunt);
    return INPUT_FAILS;
}

// The search has run every test before the one that failed.
static const NamedTest *untried_tests(const Hunt *hunt) {
    const NamedTest *tests = tutor_of(hunt->problem)->tests;
    return hunt->findings.origin.test ? hunt->findings.origin.test
                                      : tests + hunt->findings.tests_run;
}

static bool shrink_within(Hunt *hunt, int64_t time_limit) {
    Buffer start = {.arena = hunt->context->arena};
    buffer_append(&start, hunt->failure->input);
    hunt->time_limit = clock_earlier(time_limit, hunt->plan.time_limit);
    return shrink(tutor_of(hunt->problem), hunt->context, buffer_span(&start), untried_tests(hunt),
                  (FailureCheck){check_input, hunt});
}

// A short time limit keeps a hang from costing the whole limit at every step. What it finds must
// then fail at the whole limit too; if not, the program is merely slow, and needs that throughout.
static bool shrink_failure(Hunt *hunt) {
    hunt->deadline = clock_now() + hunt->plan.duration;
    bool is_shrunk = shrink_within(hunt, SHORT_TIME_LIMIT + 4 * hunt->findings.slowest_time);
    if (hunt->candidate->result != RESULT_TIME_LIMIT)
        return is_shrunk;
    if (!run(hunt, hunt->candidate->input, hunt->plan.time_limit))
        return false;
    if (hunt->latest->result != RESULT_TIME_LIMIT)
        return shrink_within(hunt, hunt->plan.time_limit);
    keep_latest(hunt);
    return is_shrunk;
}

static bool passes_without_last(Hunt *hunt) {
    Span rest = output_skip_lines(hunt->failure->input, MAX_SHOWN_LINES);
    Items items = cases_items(hunt->failure->cases);
    if (rest.size == 0 || items.count < 2 || !hunt->findings.is_shrunk)
        return false;
    items.count--;
    return run(hunt, input_of_items(tutor_of(hunt->problem), hunt->context, items),
               hunt->plan.time_limit) &&
           (hunt->latest->result == RESULT_ACCEPTED ||
            (hunt->latest->result == RESULT_PRESENTATION_ERROR && hunt->findings.white_space));
}

bool hunt_run(Hunt *hunt) {
    for (size_t i = 0; i < COUNT_OF(hunt->attempts); i++)
        arena_init(&hunt->attempts[i].arena, hunt->context->arena->budget);
    hunt->latest = &hunt->attempts[0];
    hunt->failure = &hunt->attempts[1];
    hunt->candidate = &hunt->attempts[2];
    if (hunt->plan.input.data)
        try_input(hunt, hunt->plan.input, (Origin){0});
    else
        search(hunt);
    Findings *findings = &hunt->findings;
    if (findings->failure && !hunt->is_broken) {
        findings->is_shrunk = shrink_failure(hunt);
        findings->passes_without_last = passes_without_last(hunt);
        findings->sanitizer = sanitizer_finding(hunt->program, hunt->failure);
    }
    progress_clear();
    return !hunt->is_broken;
}

void hunt_close(Hunt *hunt) {
    for (size_t i = 0; hunt->latest && i < COUNT_OF(hunt->attempts); i++)
        arena_reset(&hunt->attempts[i].arena);
}
