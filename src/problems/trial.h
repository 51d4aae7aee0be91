// What a problem is given to make a failing input simpler: it drafts candidates, and offers them.
// One that is no smaller, is not valid or was tried before is turned down without a run, so a
// problem may offer freely.
#pragma once

#include "problems/items.h"

// Up to this many items, it is worth a run to change each by itself.
enum { FEW_ITEMS = 16 };

typedef struct Trial {
    Items best;  // the smallest input that is known to fail
    void *draft; // room for as many items
    size_t item_size;
    Arena *arena;
    bool is_over; // every offer is turned down from now on
    // Whether the candidate still fails, and so is now the best.
    bool (*offer)(struct Trial *trial, Items candidate);
} Trial;

// Makes the draft a copy of the best.
void *trial_draft(Trial *trial);

// Offers a draft with as many items as the best.
bool trial_offer_draft(Trial *trial);

// Bisects for the least value from `floor` that `offer_with` gets taken, where `current` is the
// best's own.
void trial_lower(Trial *trial, int64_t floor, int64_t current,
                 bool (*offer_with)(Trial *trial, int64_t value, const void *target),
                 const void *target);
