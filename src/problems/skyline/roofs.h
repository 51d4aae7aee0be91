// Which building is seen where. Each x belongs to its tallest building, the first on a tie.
#pragma once

#include "problems/skyline/solver.h"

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
