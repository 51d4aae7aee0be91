// The memory that all requests in flight may hold together. Any thread may use it; none waits.
#pragma once

#include <stdatomic.h>

#include "base/span.h"

// Large requests stop short of the limit, so small ones are never locked out. A scrape may pass it.
typedef enum { SHARE_LARGE, SHARE_SMALL, SHARE_PRIVILEGED } Share;

typedef struct {
    size_t limit;
    atomic_size_t used;
    atomic_size_t leaving; // the part of `used` whose holders have been told to go
    // Asked before a refusal, unless it is NULL. It adds to `leaving` what it can, or fails.
    bool (*make_room)(void *holders, size_t size, Share share);
    void *holders;
} Budget;

size_t budget_limit(const Budget *budget, Share share);

// What may be kept for reuse, beside the budget: see block.h.
size_t budget_max_spare(const Budget *budget);

// Takes `size` bytes, or nothing if they are not there.
MUST_CHECK bool budget_take(Budget *budget, size_t size, Share share);

void budget_give_back(Budget *budget, size_t size);
