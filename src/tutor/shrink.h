// Makes a failing input as small as it can be. It knows no problem and runs no program: it asks
// the problem for simpler candidates, and its caller whether one still fails.
#pragma once

#include "tutor/tutor.h"

// Up to this many items, it is worth a run to change each by itself.
enum { FEW_ITEMS = 16 };

// What a problem is given to make a failing input simpler: it drafts candidates, and offers them.
// One that is no smaller, is not valid or was tried before is refused without a run, so a
// problem may offer freely.
typedef struct Shrinker {
    Items best;  // the smallest input that is known to fail
    void *draft; // room for as many items
    size_t item_size;
    Arena *arena;
    bool is_over; // every offer is refused from now on
    // Whether the candidate still fails, and so is now the best.
    bool (*offer)(struct Shrinker *shrinker, Items candidate);
} Shrinker;

// Makes the draft a copy of the best.
void *shrinker_draft(Shrinker *shrinker);

// Offers a draft with as many items as the best.
bool shrinker_offer_draft(Shrinker *shrinker);

// Bisects for the least value from `floor` that `offer_with` gets taken, where `current` is the
// best's own.
void shrinker_lower(Shrinker *shrinker, int64_t floor, int64_t current,
                    bool (*offer_with)(Shrinker *shrinker, int64_t value, const void *target),
                    const void *target);

typedef enum { INPUT_PASSES, INPUT_FAILS, CHECK_GIVES_UP } CheckResult;

// Each input that fails is smaller than all before it, so the last is the result. An input lasts
// only for the call. It is valid, and gets no kind of note that the first did not.
typedef struct {
    CheckResult (*run)(void *state, Span input);
    void *state;
} FailureCheck;

// `tests` are named tests that fail too, which are tried first. Returns whether nothing is left to
// try, so that no single item can be dropped.
MUST_CHECK bool shrink(const Tutor *tutor, Context *context, Span input, const TestList *tests,
                       FailureCheck check);
