// The usual C++ skyline: std::sort on the edges, and a std::multiset of heights.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Reads left, height, right for each building, writes x, height for each point, and counts the
// points.
size_t multiset_skyline(const int32_t *buildings, size_t count, int32_t *points);

#ifdef __cplusplus
}
#endif
