#include "base/budget.h"

enum {
    SMALL_REQUEST_SHARE = 8, // one part in this many
    MAX_SPARE = 64 * 1024 * 1024,
};

size_t budget_large_limit(const Budget *budget) {
    return budget->limit - budget->limit / SMALL_REQUEST_SHARE;
}

size_t budget_max_spare(const Budget *budget) {
    size_t share = budget->limit / SMALL_REQUEST_SHARE;
    return share < MAX_SPARE ? share : MAX_SPARE;
}

bool budget_take(Budget *budget, size_t size, bool for_large_request) {
    size_t limit = for_large_request ? budget_large_limit(budget) : budget->limit;
    size_t used = atomic_load(&budget->used);
    do {
        if (size > limit || used > limit - size)
            return false;
    } while (!atomic_compare_exchange_weak(&budget->used, &used, used + size));
    return true;
}

void budget_give_back(Budget *budget, size_t size) {
    atomic_fetch_sub(&budget->used, size);
}
