// Simpler buildings, for the shrinker: numbers nearer to 1.
#include "problems/skyline/skyline.h"

#include <stdlib.h>

// Edges are compared with edges and heights with heights, so each kind is renumbered by itself.
typedef enum { EDGES = 1, HEIGHTS = 2 } Axes;

// What moves down with a number, of the same axis.
typedef enum { WITH_ALL_FROM_IT, WITH_ITS_EQUALS, ALONE } Company;

typedef struct {
    size_t index; // see number_at
    Company company;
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
static int32_t *number_at(const Trial *trial, size_t index) {
    Building *building = (Building *)trial->draft + index / BUILDING_FIELD_COUNT;
    int32_t *fields[] = {&building->left, &building->height, &building->right};
    return fields[index % BUILDING_FIELD_COUNT];
}

static size_t number_count(const Trial *trial) {
    return trial->best.count * BUILDING_FIELD_COUNT;
}

static Axes axis_at(size_t index) {
    return index % BUILDING_FIELD_COUNT == FIELD_HEIGHT ? HEIGHTS : EDGES;
}

static int by_value(const void *one, const void *other) {
    int32_t a = **(int32_t *const *)one;
    int32_t b = **(int32_t *const *)other;
    return (a > b) - (a < b);
}

static void replace_by_ranks(Trial *trial, Axes axis) {
    size_t size = number_count(trial) * sizeof(int32_t *);
    int32_t **numbers = arena_alloc(trial->arena, size);
    if (!numbers)
        return;
    size_t count = 0;
    for (size_t i = 0; i < number_count(trial); i++)
        if (axis_at(i) == axis)
            numbers[count++] = number_at(trial, i);
    qsort((void *)numbers, count, sizeof *numbers, by_value);
    int32_t rank = 0;
    int64_t previous = INT64_MIN;
    for (size_t i = 0; i < count; i++) {
        rank += *numbers[i] != previous;
        previous = *numbers[i];
        *numbers[i] = rank;
    }
    arena_free(trial->arena, (void *)numbers, size);
}

static void offer_ranks(Trial *trial, Axes axes) {
    trial_draft(trial);
    if (axes & EDGES)
        replace_by_ranks(trial, EDGES);
    if (axes & HEIGHTS)
        replace_by_ranks(trial, HEIGHTS);
    trial_offer_draft(trial);
}

// A bug of size often needs nothing but the count, and a last building that shows.
static void offer_all_smallest(Trial *trial, Building last) {
    for (size_t i = 0; i < trial->best.count; i++)
        ((Building *)trial->draft)[i] = i + 1 < trial->best.count ? (Building){1, 1, 2} : last;
    trial_offer_draft(trial);
}

static bool offer_lowered(Trial *trial, int64_t value, const void *aimed_at) {
    const Target *target = aimed_at;
    trial_draft(trial);
    int32_t from = *number_at(trial, target->index);
    for (size_t i = 0; i < number_count(trial); i++) {
        int32_t *number = number_at(trial, i);
        bool goes_along = (target->company == WITH_ALL_FROM_IT && *number >= from) ||
                          (target->company == WITH_ITS_EQUALS && *number == from);
        if (i == target->index || (goes_along && axis_at(i) == axis_at(target->index)))
            *number = (int32_t)(*number - from + value);
    }
    return trial_offer_draft(trial);
}

// In company, a number stops at the next below it. Alone, it stops where the city stays valid.
static int64_t floor_of(const Trial *trial, Target target) {
    size_t field = target.index % BUILDING_FIELD_COUNT;
    int64_t floor = 0;
    if (target.company != ALONE) {
        for (size_t i = 0; i < number_count(trial); i++)
            if (axis_at(i) == axis_at(target.index) && *number_at(trial, i) > floor &&
                *number_at(trial, i) < *number_at(trial, target.index))
                floor = *number_at(trial, i);
        floor += target.company == WITH_ALL_FROM_IT;
    } else if (field == FIELD_RIGHT) {
        floor = (int64_t)*number_at(trial, target.index - FIELD_RIGHT) + 1;
    } else if (field == FIELD_LEFT && target.index > 0) {
        floor = *number_at(trial, target.index - BUILDING_FIELD_COUNT);
    }
    return floor > JUDGE_MIN_VALUE ? floor : JUDGE_MIN_VALUE;
}

static void lower_each(Trial *trial, Company company) {
    for (Target target = {0, company}; target.index < number_count(trial); target.index++) {
        trial_draft(trial);
        trial_lower(trial, floor_of(trial, target), *number_at(trial, target.index), offer_lowered,
                    &target);
    }
}

// The smallest city need not lie below the best, so those of one or two tiny buildings are tried.
static void offer_tiny_cities(Trial *trial) {
    static const Building TINY[] = {{1, 1, 2}, {1, 2, 2}, {1, 1, 3}, {1, 2, 3}, {2, 1, 3},
                                    {2, 2, 3}, {1, 1, 4}, {2, 1, 4}, {3, 1, 4}};
    for (size_t i = 0; i < COUNT_OF(TINY); i++)
        trial->offer(trial, (Items){&TINY[i], 1});
    for (size_t i = 0; i < COUNT_OF(TINY); i++)
        for (size_t j = 0; j < COUNT_OF(TINY); j++)
            if (TINY[i].left <= TINY[j].left)
                trial->offer(trial, (Items){(const Building[]){TINY[i], TINY[j]}, 2});
}

void skyline_simplify(Trial *trial) {
    offer_all_smallest(trial, (Building){1, 1, 2});
    offer_all_smallest(trial, (Building){1, 1, 3});
    offer_ranks(trial, EDGES | HEIGHTS);
    offer_ranks(trial, EDGES);
    offer_ranks(trial, HEIGHTS);
    if (trial->best.count > FEW_ITEMS)
        return;
    lower_each(trial, WITH_ALL_FROM_IT);
    lower_each(trial, WITH_ITS_EQUALS);
    lower_each(trial, ALONE);
    offer_tiny_cities(trial);
}
