// Sorts buildings by their left edge in linear time.
#pragma once

#include "problems/skyline/solver.h"

bool buildings_are_sorted(const Building *buildings, size_t count);

// Buildings with one left edge keep their order. `sorted` and `spare` each have room for `count`.
void buildings_sort(const Building *buildings, size_t count, Building *sorted, Building *spare);
