// Finds a table's row of sums, which would otherwise be read as one more building.
// Each row becomes one number, in such a way that the number of a sum is the sum of the numbers. A
// row then holds the sums of some rows above it if the total so far, less the row, is an earlier
// total. The totals are kept in a hash set.
#include "problems/skyline/skyline.h"

#include "base/clock.h"
#include "base/random.h"

typedef struct {
    uint64_t *slots; // 0 where empty
    unsigned bits;
} Totals;

static uint64_t *slot_for(Totals totals, uint64_t total) {
    size_t slot = total >> (64 - totals.bits);
    while (totals.slots[slot] != 0 && totals.slots[slot] != total)
        slot = (slot + 1) & (((size_t)1 << totals.bits) - 1);
    return &totals.slots[slot];
}

// Returns the index of that row, or 0.
static size_t find_row(City city, Items suspects, Totals totals) {
    // No client can know the factors, and so none can make the totals collide.
    Random random = {(uint64_t)clock_now()};
    uint64_t factors[BUILDING_FIELD_COUNT];
    for (size_t i = 0; i < BUILDING_FIELD_COUNT; i++)
        factors[i] = random_next(&random) | 1;

    const size_t *suspect = suspects.data;
    const size_t *end = suspect + suspects.count;
    uint64_t total = random_next(&random);

    for (uint64_t i = 0, total_before = 0; suspect < end; i++) {
        const Building *row = &city.buildings[i];
        uint64_t number = (uint64_t)row->left * factors[0] + (uint64_t)row->height * factors[1] +
                          (uint64_t)row->right * factors[2];
        if (i == *suspect && *slot_for(totals, total - number) != 0)
            return i;

        suspect += i == *suspect;
        *slot_for(totals, total_before) = total_before; // one row late, since a sum needs two
        total_before = total;
        total += number;
    }
    return 0;
}

bool city_check_sums(Context *context, City city, Items suspects) {
    Totals totals = {.bits = 1};
    if (suspects.count == 0)
        return true;

    while ((size_t)1 << totals.bits < 2 * city.count)
        totals.bits++;
    size_t size = sizeof *totals.slots << totals.bits;
    if (!(totals.slots = arena_alloc(context->arena, size)))
        return false;

    memset(totals.slots, 0, size);
    size_t row = find_row(city, suspects, totals);
    arena_free(context->arena, totals.slots, size);
    if (row == 0)
        return true;

    *context->error = (Error){.place = {city.lines[row], 1}};
    return FAIL(context->error, ERROR_INVALID_TEXT,
                "Line %zu holds the sums of the rows above it, so it may be a row of sums. Remove "
                "it. If it is a building, move it to the top.",
                context->error->place.line);
}
