#include "problems/trial.h"

void *trial_draft(Trial *trial) {
    return memcpy(trial->draft, trial->best.data, trial->best.count * trial->item_size);
}

bool trial_offer_draft(Trial *trial) {
    return trial->offer(trial, (Items){trial->draft, trial->best.count});
}

void trial_lower(Trial *trial, int64_t floor, int64_t current,
                 bool (*offer_with)(Trial *trial, int64_t value, const void *target),
                 const void *target) {
    // Most values either hardly matter or are already the least, and a few runs show both.
    enum { TRIED_IN_TURN = 3 };
    int64_t low = floor;
    for (; low < current && low < floor + TRIED_IN_TURN; low++)
        if (offer_with(trial, low, target))
            return;
    if (low >= current || !offer_with(trial, current - 1, target))
        return;
    for (int64_t high = current - 1; low < high && !trial->is_over;) {
        int64_t middle = low + (high - low) / 2;
        if (offer_with(trial, middle, target))
            high = middle;
        else
            low = middle + 1;
    }
}
