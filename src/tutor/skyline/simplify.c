// Simpler buildings, for the shrinker: numbers nearer to 1.
#include "tutor/skyline/skyline.h"

#include <stdlib.h>

// Edges are compared with edges and heights with heights, so each kind is renumbered by itself.
typedef enum { EDGES = 1, HEIGHTS = 2, BOTH_AXES = EDGES | HEIGHTS } Axes;

// What moves down with a number, of the same axis.
typedef enum { WITH_ALL_FROM_IT, WITH_ITS_EQUALS, ALONE } MovesWith;

typedef struct {
    size_t index; // see number_at
    MovesWith moves_with;
} Target;

static uint64_t distance_from_one(int32_t value) {
    return (uint64_t)llabs((int64_t)value - 1);
}

uint64_t skyline_weigh(const void *item) {
    const Building *building = item;
    // Far more than any numbers, so that no building gives up its width to have smaller ones.
    uint64_t penalty = (uint64_t)(building->left == building->right) << 36;
    return penalty + distance_from_one(building->left) + distance_from_one(building->height) +
           distance_from_one(building->right);
}

// The draft's numbers are counted as an input lists them.
static int32_t *number_at(const Shrinker *shrinker, size_t index) {
    Building *building = (Building *)shrinker->draft + index / BUILDING_FIELD_COUNT;
    int32_t *fields[] = {&building->left, &building->height, &building->right};
    return fields[index % BUILDING_FIELD_COUNT];
}

static size_t number_count(const Shrinker *shrinker) {
    return shrinker->best.count * BUILDING_FIELD_COUNT;
}

static Axes axis_at(size_t index) {
    return index % BUILDING_FIELD_COUNT == FIELD_HEIGHT ? HEIGHTS : EDGES;
}

static int by_value(const void *one, const void *other) {
    int32_t a = **(int32_t *const *)one;
    int32_t b = **(int32_t *const *)other;
    return (a > b) - (a < b);
}

static void replace_by_ranks(Shrinker *shrinker, Axes axis) {
    size_t size = number_count(shrinker) * sizeof(int32_t *);
    int32_t **numbers = (int32_t **)arena_alloc(shrinker->arena, size);
    if (!numbers)
        return;

    size_t count = 0;
    for (size_t i = 0; i < number_count(shrinker); i++)
        if (axis_at(i) == axis)
            numbers[count++] = number_at(shrinker, i);

    qsort((void *)numbers, count, sizeof *numbers, by_value);
    int32_t rank = 0;
    int64_t previous = INT64_MIN;

    for (size_t i = 0; i < count; i++) {
        rank += *numbers[i] != previous;
        previous = *numbers[i];
        *numbers[i] = rank;
    }
    arena_free(shrinker->arena, (void *)numbers, size);
}

static void offer_ranks(Shrinker *shrinker, Axes axes) {
    shrinker_draft(shrinker);
    if (axes & EDGES)
        replace_by_ranks(shrinker, EDGES);
    if (axes & HEIGHTS)
        replace_by_ranks(shrinker, HEIGHTS);
    shrinker_offer_draft(shrinker);
}

// A bug of size often needs nothing but the count, and a last building that shows.
static void offer_all_smallest(Shrinker *shrinker, Building last) {
    for (size_t i = 0; i < shrinker->best.count; i++)
        ((Building *)shrinker->draft)[i] =
            i + 1 < shrinker->best.count ? (Building){1, 1, 2} : last;
    shrinker_offer_draft(shrinker);
}

static bool offer_lowered(Shrinker *shrinker, int64_t value, const void *aimed_at) {
    const Target *target = aimed_at;
    shrinker_draft(shrinker);
    int32_t from = *number_at(shrinker, target->index);

    for (size_t i = 0; i < number_count(shrinker); i++) {
        int32_t *number = number_at(shrinker, i);
        bool goes_along = (target->moves_with == WITH_ALL_FROM_IT && *number >= from) ||
                          (target->moves_with == WITH_ITS_EQUALS && *number == from);
        if (i == target->index || (goes_along && axis_at(i) == axis_at(target->index)))
            *number = (int32_t)(*number - from + value);
    }
    return shrinker_offer_draft(shrinker);
}

// Together with others, a number stops at the next below it. Alone, it stops where the city stays
// valid.
static int64_t floor_of(const Shrinker *shrinker, Target target) {
    size_t field = target.index % BUILDING_FIELD_COUNT;
    int64_t floor = 0;
    if (target.moves_with != ALONE) {
        for (size_t i = 0; i < number_count(shrinker); i++)
            if (axis_at(i) == axis_at(target.index) && *number_at(shrinker, i) > floor &&
                *number_at(shrinker, i) < *number_at(shrinker, target.index))
                floor = *number_at(shrinker, i);
        floor += target.moves_with == WITH_ALL_FROM_IT;
    } else if (field == FIELD_RIGHT) {
        floor = (int64_t)*number_at(shrinker, target.index - FIELD_RIGHT) + 1;
    } else if (field == FIELD_LEFT && target.index > 0) {
        floor = *number_at(shrinker, target.index - BUILDING_FIELD_COUNT);
    }
    return floor > JUDGE_MIN_VALUE ? floor : JUDGE_MIN_VALUE;
}

static void lower_each(Shrinker *shrinker, MovesWith moves_with) {
    for (Target target = {0, moves_with}; target.index < number_count(shrinker); target.index++) {
        shrinker_draft(shrinker);
        shrinker_lower(shrinker, floor_of(shrinker, target), *number_at(shrinker, target.index),
                       offer_lowered, &target);
    }
}

// The smallest city need not lie below the best, so those of one or two tiny buildings are tried.
static void offer_tiny_cities(Shrinker *shrinker) {
    static const Building TINY[] = {{1, 1, 2}, {1, 2, 2}, {1, 1, 3}, {1, 2, 3}, {2, 1, 3},
                                    {2, 2, 3}, {1, 1, 4}, {2, 1, 4}, {3, 1, 4}};
    for (size_t i = 0; i < COUNT_OF(TINY); i++)
        shrinker->offer(shrinker, (Items){&TINY[i], 1});

    for (size_t i = 0; i < COUNT_OF(TINY); i++)
        for (size_t j = 0; j < COUNT_OF(TINY); j++)
            if (TINY[i].left <= TINY[j].left)
                shrinker->offer(shrinker, (Items){(const Building[]){TINY[i], TINY[j]}, 2});
}

void skyline_simplify(Shrinker *shrinker) {
    offer_all_smallest(shrinker, (Building){1, 1, 2});
    offer_all_smallest(shrinker, (Building){1, 1, 3});
    offer_ranks(shrinker, BOTH_AXES);
    offer_ranks(shrinker, EDGES);
    offer_ranks(shrinker, HEIGHTS);
    if (shrinker->best.count > FEW_ITEMS)
        return;

    lower_each(shrinker, WITH_ALL_FROM_IT);
    lower_each(shrinker, WITH_ITS_EQUALS);
    lower_each(shrinker, ALONE);
    offer_tiny_cities(shrinker);
}
