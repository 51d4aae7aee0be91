// Which building is seen where. Each x belongs to its tallest building, the first on a tie.
#include "problems/skyline/solver.h"

#include <stdlib.h>

typedef struct {
    int32_t height;
    uint32_t index;
} Claim;

static int weakest_first(const void *one, const void *other) {
    const Claim *a = one;
    const Claim *b = other;
    if (a->height != b->height)
        return a->height < b->height ? -1 : 1;
    return (a->index < b->index) - (a->index > b->index);
}

// With each height replaced by the building's rank, no two are equal, and so the outline's heights
// name their buildings.
VisibleRoofs roofs_find(Arena *arena, const Building *buildings, size_t count) {
    Claim *claims = arena_alloc(arena, count * sizeof *claims);
    Building *ranked = arena_alloc(arena, count * sizeof *ranked);
    VisibleRoofs roofs = {.items = arena_alloc(arena, 2 * count * sizeof *roofs.items)};
    if (!claims || !ranked || !roofs.items)
        return roofs;

    for (size_t i = 0; i < count; i++)
        claims[i] = (Claim){buildings[i].height, (uint32_t)i};
    qsort(claims, count, sizeof *claims, weakest_first);

    for (size_t i = 0; i < count; i++) {
        ranked[i] = buildings[claims[i].index];
        ranked[i].height = claims[i].height > 0 ? (int32_t)i + 1 : 0;
    }

    Outline outline = skyline_solve(arena, ranked, count);
    for (const Point *point = outline.points; point < outline.points + outline.count; point++)
        if (point->height > 0)
            roofs.items[roofs.count++] =
                (VisibleRoof){point->x, point[1].x, claims[point->height - 1].index};
    return roofs;
}

const Building *roof_owner_at(const Building *buildings, size_t count, int64_t x) {
    const Building *owner = NULL;
    for (const Building *building = buildings; building < buildings + count; building++) {
        bool covers_x = building->left <= x && x < building->right;
        int32_t height_to_beat = owner ? owner->height : 0;
        if (covers_x && building->height > height_to_beat)
            owner = building;
    }
    return owner;
}
