#include "tutor/shrink.h"

#include "base/checksum.h"

void *shrinker_draft(Shrinker *shrinker) {
    return memcpy(shrinker->draft, shrinker->best.data, shrinker->best.count * shrinker->item_size);
}

bool shrinker_offer_draft(Shrinker *shrinker) {
    return shrinker->offer(shrinker, (Items){shrinker->draft, shrinker->best.count});
}

void shrinker_lower(Shrinker *shrinker, int64_t floor, int64_t current,
                    bool (*offer_with)(Shrinker *shrinker, int64_t value, const void *target),
                    const void *target) {
    // Most values either hardly matter or are already the least, and a few runs show both.
    enum { TRIED_IN_TURN = 3 };
    int64_t low = floor;
    for (; low < current && low < floor + TRIED_IN_TURN; low++)
        if (offer_with(shrinker, low, target))
            return;

    if (low >= current || !offer_with(shrinker, current - 1, target))
        return;

    for (int64_t high = current - 1; low < high && !shrinker->is_over;) {
        int64_t middle = low + (high - low) / 2;
        if (offer_with(shrinker, middle, target))
            high = middle;
        else
            low = middle + 1;
    }
}

// At first a long input is cut into no more parts than this. A bug of size needs every part, and
// the quicker passes show that.
enum { LONG_INPUT = 4 * FEW_ITEMS, MAX_PARTS = 12 };

typedef struct {
    Shrinker shrinker; // first, so that a shrinker leads back here
    const Tutor *tutor;
    FailureCheck check;
    bool is_by_lines; // the items are lines of the input as it was written
    Notes allowed;
    void *best;
    Buffer tried; // a hash of each input
    size_t gains;
    Arena scratch;
    Context context; // for one candidate, in `scratch`
} ShrinkState;

static uint64_t weight_of(const ShrinkState *state, Items items) {
    uint64_t weight = 0;
    for (size_t i = 0; i < items.count && !state->is_by_lines; i++)
        weight += state->tutor->weigh((const char *)items.data + i * state->shrinker.item_size);
    return weight;
}

static bool is_smaller(const ShrinkState *state, Items candidate) {
    Items best = state->shrinker.best;
    if (candidate.count != best.count)
        return candidate.count > 0 && candidate.count < best.count;
    return weight_of(state, candidate) < weight_of(state, best);
}

static Span write_candidate(ShrinkState *state, Items items) {
    arena_reset(&state->scratch);
    if (!state->is_by_lines)
        return input_of_items(state->tutor, &state->context, items);

    Buffer input = {.arena = &state->scratch};
    for (size_t i = 0; i < items.count; i++)
        buffer_append(&input, ((const Span *)items.data)[i]);
    return buffer_span(&input);
}

static bool is_new(ShrinkState *state, Span input) {
    uint64_t hash = hash_of(input);
    Items tried = items_in(&state->tried, sizeof hash);
    for (size_t i = 0; i < tried.count; i++)
        if (((const uint64_t *)tried.data)[i] == hash)
            return false;
    ITEMS_ADD(&state->tried, hash);
    return true;
}

static bool keeps_to_the_statement(ShrinkState *state, Span input) {
    Notes notes = state->allowed;
    Cases cases;
    if (!cases_read(state->tutor->problem, &state->context, input, &notes, &cases))
        return false;
    if (cases.count == 0 || notes.count > state->allowed.count)
        return false;

    return !uses_leetcode(state->tutor, &state->context) ||
           state->tutor->leetcode.allows(cases_items(cases));
}

static bool still_fails(ShrinkState *state, Span input) {
    CheckResult result = state->check.run(state->check.state, input);
    state->shrinker.is_over = result == CHECK_GIVES_UP;
    return result == INPUT_FAILS;
}

static bool offer(Shrinker *shrinker, Items candidate) {
    ShrinkState *state = (ShrinkState *)shrinker;
    if (shrinker->is_over || !is_smaller(state, candidate))
        return false;

    Span input = write_candidate(state, candidate);
    if (!is_new(state, input) || !keeps_to_the_statement(state, input) ||
        !still_fails(state, input))
        return false;

    memmove(state->best, candidate.data, candidate.count * shrinker->item_size);
    shrinker->best.count = candidate.count;
    state->gains++;
    return true;
}

static bool offer_prefix(Shrinker *shrinker, int64_t count, const void *unused) {
    return offer(shrinker, (Items){shrinker->best.data, (size_t)count});
}

static bool offer_without(Shrinker *shrinker, size_t start, size_t count) {
    size_t all = shrinker->best.count;
    size_t end = start + count < all ? start + count : all;
    char *draft = shrinker_draft(shrinker);
    memmove(draft + start * shrinker->item_size, draft + end * shrinker->item_size,
            (all - end) * shrinker->item_size);
    return offer(shrinker, (Items){draft, all - (end - start)});
}

// Drops the end, then halves, then quarters, and so on down to single items.
static void drop_items(Shrinker *shrinker, size_t max_parts) {
    shrinker_lower(shrinker, 1, (int64_t)shrinker->best.count, offer_prefix, NULL);
    for (size_t count = shrinker->best.count / 2; count > 0; count /= 2) {
        if (shrinker->best.count > LONG_INPUT && shrinker->best.count / count > max_parts)
            return;
        for (size_t start = 0; start < shrinker->best.count && !shrinker->is_over;)
            start += offer_without(shrinker, start, count) ? 0 : count;
    }
}

// A named test is as small as its bug allows, so one that fails saves most of the work.
static void offer_tests(ShrinkState *state, Context *context, const TestList *tests) {
    for (size_t i = 0; i < tests->count; i++) {
        const NamedTest *test = tests->items[i];
        Cases cases;
        if (cases_read(state->tutor->problem, context, input_of_test(state->tutor, context, test),
                       NULL, &cases) &&
            cases_items(cases).count <= FEW_ITEMS && offer(&state->shrinker, cases_items(cases)))
            return;
    }
}

static bool start_from(ShrinkState *state, Items items, size_t item_size) {
    Shrinker *shrinker = &state->shrinker;
    state->best = arena_alloc(shrinker->arena, items.count * item_size);
    shrinker->draft = arena_alloc(shrinker->arena, items.count * item_size);
    if (!items.data || !state->best || !shrinker->draft)
        return false;

    shrinker->best = (Items){memcpy(state->best, items.data, items.count * item_size), items.count};
    shrinker->item_size = item_size;
    return true;
}

// A bug may lie in how the input is written, such as its line ends, which rewriting would lose.
static bool start(ShrinkState *state, Span input, Items items) {
    Span rewritten = write_candidate(state, items);
    if (span_equals(rewritten, input) || still_fails(state, rewritten))
        return start_from(state, items, state->tutor->item_size);

    Buffer lines = {.arena = state->shrinker.arena};
    while (input.size > 0) {
        Span line = take_line(&input);
        ITEMS_ADD(&lines, line);
    }
    state->is_by_lines = true;
    return start_from(state, items_in(&lines, sizeof(Span)), sizeof(Span));
}

static void run_passes(ShrinkState *state, Context *context, const TestList *tests) {
    if (!state->is_by_lines)
        offer_tests(state, context, tests);
    for (size_t before = SIZE_MAX; before != state->gains;) {
        before = state->gains;
        drop_items(&state->shrinker, MAX_PARTS);
        if (!state->is_by_lines)
            state->tutor->simplify(&state->shrinker);
        if (before == state->gains)
            drop_items(&state->shrinker, SIZE_MAX);
    }
}

bool shrink(const Tutor *tutor, Context *context, Span input, const TestList *tests,
            FailureCheck check) {
    ShrinkState state = {.shrinker = {.arena = context->arena, .offer = offer},
                         .tutor = tutor,
                         .check = check,
                         .tried.arena = context->arena,
                         .context = *context};
    Cases cases;
    if (!cases_read(tutor->problem, context, input, &state.allowed, &cases))
        return false;

    arena_init(&state.scratch, context->arena->budget);
    state.context.arena = &state.scratch;
    if (cases.count > 0 && start(&state, input, cases_items(cases)))
        run_passes(&state, context, tests);
    arena_reset(&state.scratch);
    return !state.shrinker.is_over && context->arena->failure == ARENA_OK;
}
