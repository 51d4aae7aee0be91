// The memory that all requests in flight may hold together. Any thread may use it; none waits.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t limit;
    atomic_size_t used;
} Budget;

// What large requests may hold. The rest is kept for small ones, so they are never locked out.
size_t budget_large_limit(const Budget *budget);

// What may be kept for reuse, beside the budget: see block.h.
size_t budget_max_spare(const Budget *budget);

// Takes `size` bytes, or nothing if they are not there.
bool budget_take(Budget *budget, size_t size, bool for_large_request);

void budget_give_back(Budget *budget, size_t size);
