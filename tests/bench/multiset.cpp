#include "multiset.h"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

size_t multiset_skyline(const int32_t *buildings, size_t count, int32_t *points) {
    // A start has its height negated, so that at one x the starts come first, the tallest leading.
    std::vector<std::pair<int32_t, int32_t>> edges;
    edges.reserve(2 * count);
    for (const int32_t *building = buildings; building < buildings + 3 * count; building += 3) {
        edges.emplace_back(building[0], -building[1]);
        edges.emplace_back(building[2], building[1]);
    }
    std::sort(edges.begin(), edges.end());

    std::multiset<int32_t> heights{0};
    size_t written = 0;
    int32_t last = 0;
    for (const auto &edge : edges) {
        if (edge.second < 0)
            heights.insert(-edge.second);
        else
            heights.erase(heights.find(edge.second));
        if (*heights.rbegin() != last) {
            last = *heights.rbegin();
            points[written++] = edge.first;
            points[written++] = last;
        }
    }
    return written / 2;
}
