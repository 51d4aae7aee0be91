// The memory that all requests in flight may hold together. Any thread may use it; none waits.
#pragma once

#include <stdatomic.h>

#include "base/span.h"

// Large requests stop short of the limit, so small ones are never locked out. Probes may pass it.
typedef enum { SHARE_LARGE, SHARE_SMALL, SHARE_PRIVILEGED } Share;

typedef struct {
    size_t limit;
    atomic_size_t used;
    atomic_size_t leaving; // the part of `used` that is held by clients who have been cut off
    // Tries to cut off clients that hold `size` bytes, and adds that to `leaving`. It may be NULL.
    bool (*make_room)(void *holders, size_t size, Share share);
    void *holders;
} Budget;

size_t budget_limit(const Budget *budget, Share share);

// What may be kept for reuse, beside the budget: see block.h.
size_t budget_max_spare(const Budget *budget);

// Takes `size` bytes, or nothing if they are not there.
MUST_CHECK bool budget_take(Budget *budget, size_t size, Share share);

void budget_give_back(Budget *budget, size_t size);
