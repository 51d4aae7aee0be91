#include "judge/shrink.h"

#include "codec/text/tokens.h"
#include "judge/cases.h"
#include "judge/inputs.h"

// A long input is cut in no more parts than this, since a bug of size needs every one.
enum { LONG_INPUT = 4 * FEW_ITEMS, MAX_PARTS = 12 };

typedef struct {
    Trial trial; // first, so that a trial leads back here
    const Problem *problem;
    Probe probe;
    bool is_by_lines; // the items are lines of the input as it was written
    Notes allowed;
    void *best;
    Buffer tried; // a hash of each input
    size_t gains;
    Arena scratch;
    Context context; // for one candidate, in `scratch`
} Shrinker;

static uint64_t weight_of(const Shrinker *shrinker, Items items) {
    uint64_t weight = 0;
    for (size_t i = 0; i < items.count && !shrinker->is_by_lines; i++)
        weight +=
            shrinker->problem->weigh((const char *)items.data + i * shrinker->trial.item_size);
    return weight;
}

static bool is_smaller(const Shrinker *shrinker, Items candidate) {
    Items best = shrinker->trial.best;
    if (candidate.count != best.count)
        return candidate.count > 0 && candidate.count < best.count;
    return weight_of(shrinker, candidate) < weight_of(shrinker, best);
}

static Span write_candidate(Shrinker *shrinker, Items items) {
    arena_reset(&shrinker->scratch);
    if (!shrinker->is_by_lines)
        return input_of_items(shrinker->problem, &shrinker->context, items);
    Buffer input = {.arena = &shrinker->scratch};
    for (size_t i = 0; i < items.count; i++)
        buffer_append(&input, ((const Span *)items.data)[i]);
    return buffer_span(&input);
}

static bool is_new(Shrinker *shrinker, Span input) {
    uint64_t hash = 0xCBF29CE484222325; // FNV-1a
    for (size_t i = 0; i < input.size; i++)
        hash = (hash ^ (unsigned char)input.data[i]) * 0x100000001B3;
    Items tried = items_in(&shrinker->tried, sizeof hash);
    for (size_t i = 0; i < tried.count; i++)
        if (((const uint64_t *)tried.data)[i] == hash)
            return false;
    ITEMS_ADD(&shrinker->tried, hash);
    return true;
}

static bool keeps_to_the_statement(Shrinker *shrinker, Span input) {
    Notes notes = shrinker->allowed;
    Cases cases;
    return cases_read(shrinker->problem, &shrinker->context, input, &notes, &cases) &&
           cases.count > 0 && notes.count == shrinker->allowed.count;
}

static bool still_fails(Shrinker *shrinker, Span input) {
    ProbeResult result = shrinker->probe.run(shrinker->probe.state, input);
    shrinker->trial.is_over = result == PROBE_GIVES_UP;
    return result == PROBE_FAILS;
}

static bool offer(Trial *trial, Items candidate) {
    Shrinker *shrinker = (Shrinker *)trial;
    if (trial->is_over || !is_smaller(shrinker, candidate))
        return false;
    Span input = write_candidate(shrinker, candidate);
    if (!is_new(shrinker, input) || !keeps_to_the_statement(shrinker, input) ||
        !still_fails(shrinker, input))
        return false;
    memmove(shrinker->best, candidate.data, candidate.count * trial->item_size);
    trial->best.count = candidate.count;
    shrinker->gains++;
    return true;
}

static bool offer_prefix(Trial *trial, int64_t count, const void *unused) {
    return offer(trial, (Items){trial->best.data, (size_t)count});
}

static bool offer_without(Trial *trial, size_t start, size_t count) {
    size_t all = trial->best.count;
    size_t end = start + count < all ? start + count : all;
    char *draft = trial_draft(trial);
    memmove(draft + start * trial->item_size, draft + end * trial->item_size,
            (all - end) * trial->item_size);
    return offer(trial, (Items){draft, all - (end - start)});
}

// Drops the end, then halves, then quarters, and so on down to single items.
static void drop_items(Trial *trial) {
    trial_lower(trial, 1, (int64_t)trial->best.count, offer_prefix, NULL);
    for (size_t count = trial->best.count / 2; count > 0; count /= 2) {
        if (trial->best.count > LONG_INPUT && trial->best.count / count > MAX_PARTS)
            return;
        for (size_t start = 0; start < trial->best.count;)
            start += offer_without(trial, start, count) ? 0 : count;
    }
}

// A named test is as small as its bug allows, so one that fails saves most of the work.
static void offer_tests(Shrinker *shrinker, Context *context, const NamedTest *tests) {
    for (const NamedTest *test = tests; test->name; test++) {
        Cases cases;
        if (cases_read(shrinker->problem, context, input_of_test(shrinker->problem, context, test),
                       NULL, &cases) &&
            cases_items(cases).count <= FEW_ITEMS && offer(&shrinker->trial, cases_items(cases)))
            return;
    }
}

static bool start_from(Shrinker *shrinker, Items items, size_t item_size) {
    Trial *trial = &shrinker->trial;
    shrinker->best = arena_alloc(trial->arena, items.count * item_size);
    trial->draft = arena_alloc(trial->arena, items.count * item_size);
    if (!items.data || !shrinker->best || !trial->draft)
        return false;
    trial->best = (Items){memcpy(shrinker->best, items.data, items.count * item_size), items.count};
    trial->item_size = item_size;
    return true;
}

// A bug may lie in how the input is written, such as its line ends, which rewriting would lose.
static bool start(Shrinker *shrinker, Span input, Items items) {
    Span rewritten = write_candidate(shrinker, items);
    if (span_equals(rewritten, input) || still_fails(shrinker, rewritten))
        return start_from(shrinker, items, shrinker->problem->item_size);
    Buffer lines = {.arena = shrinker->trial.arena};
    while (input.size > 0) {
        Span line = output_take_line(&input);
        ITEMS_ADD(&lines, line);
    }
    shrinker->is_by_lines = true;
    return start_from(shrinker, items_in(&lines, sizeof(Span)), sizeof(Span));
}

static void run_passes(Shrinker *shrinker, Context *context, const NamedTest *tests) {
    if (!shrinker->is_by_lines)
        offer_tests(shrinker, context, tests);
    for (size_t before = SIZE_MAX; before != shrinker->gains;) {
        before = shrinker->gains;
        drop_items(&shrinker->trial);
        if (!shrinker->is_by_lines)
            shrinker->problem->simplify(&shrinker->trial);
    }
}

bool shrink(const Problem *problem, Context *context, Span input, const NamedTest *tests,
            Probe probe) {
    Shrinker shrinker = {.trial = {.arena = context->arena, .offer = offer},
                         .problem = problem,
                         .probe = probe,
                         .tried.arena = context->arena,
                         .context = *context};
    Cases cases;
    if (!cases_read(problem, context, input, &shrinker.allowed, &cases))
        return false;
    arena_init(&shrinker.scratch, context->arena->budget);
    shrinker.context.arena = &shrinker.scratch;
    if (cases.count > 0 && start(&shrinker, input, cases_items(cases)))
        run_passes(&shrinker, context, tests);
    arena_reset(&shrinker.scratch);
    return !shrinker.trial.is_over && context->arena->failure == ARENA_OK;
}
