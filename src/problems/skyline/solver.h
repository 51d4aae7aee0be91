// UVa 105: the outline of a row of buildings. Results live in the arena.
#pragma once

#include "base/arena.h"
#include "base/error.h"

// It covers left <= x < right. With no width or no height it adds nothing.
typedef struct {
    int32_t left;
    int32_t height;
    int32_t right;
} Building;

// From x on, the greatest height is this.
typedef struct {
    int32_t x;
    int32_t height;
} Point;

typedef struct {
    Point *points;
    size_t count;
    size_t capacity;
} Outline;

enum { FIELD_LEFT, FIELD_HEIGHT, FIELD_RIGHT, BUILDING_FIELD_COUNT };
extern const Field BUILDING_FIELDS[BUILDING_FIELD_COUNT];

// Makes a building of values that its fields allow; it fails if left is greater than right.
MUST_CHECK bool building_make(const int64_t values[BUILDING_FIELD_COUNT], Building *building,
                              Error *error);

// The buildings may come in any order. If memory runs out, the outline is empty.
Outline skyline_solve(Arena *arena, const Building *buildings, size_t count);

// Returns an outline's memory before the request ends.
void outline_free(Arena *arena, Outline outline);

bool buildings_are_sorted(const Building *buildings, size_t count);

// Buildings with one left edge keep their order. `sorted` and `spare` each have room for `count`.
void buildings_sort(const Building *buildings, size_t count, Building *sorted, Building *spare);

typedef struct {
    int32_t left;
    int32_t right;
    size_t building; // its index in the input
} VisibleRoof;

typedef struct {
    VisibleRoof *items; // from left to right, in the arena
    size_t count;
} VisibleRoofs;

// If memory runs out, there are none.
VisibleRoofs roofs_find(Arena *arena, const Building *buildings, size_t count);

// The building seen at one x, or NULL over the ground.
const Building *roof_owner_at(const Building *buildings, size_t count, int64_t x);
