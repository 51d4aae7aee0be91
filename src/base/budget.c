#include "base/budget.h"

enum {
    SMALL_REQUEST_SHARE = 8, // one part in this many
    PRIVILEGED_EXTRA = 4 * 1024 * 1024,
    MAX_SPARE = 64 * 1024 * 1024,
};

size_t budget_limit(const Budget *budget, Share share) {
    if (share == SHARE_LARGE)
        return budget->limit - budget->limit / SMALL_REQUEST_SHARE;
    return budget->limit + (share == SHARE_PRIVILEGED ? PRIVILEGED_EXTRA : 0);
}

size_t budget_max_spare(const Budget *budget) {
    return at_most(budget->limit / SMALL_REQUEST_SHARE, MAX_SPARE);
}

bool budget_take(Budget *budget, size_t size, Share share) {
    if (size > budget_limit(budget, share))
        return false;

    for (;;) {
        size_t used = atomic_load(&budget->used);
        size_t allowed = budget_limit(budget, share) + atomic_load(&budget->leaving);
        if (used + size <= allowed) {
            if (atomic_compare_exchange_weak(&budget->used, &used, used + size))
                return true;
            continue;
        }

        size_t lacking = used + size - allowed;
        if (!budget->make_room || !budget->make_room(budget->holders, lacking, share))
            return false;
    }
}

void budget_give_back(Budget *budget, size_t size) {
    atomic_fetch_sub(&budget->used, size);
}
