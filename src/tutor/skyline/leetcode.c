// Inputs for LeetCode 218, whose limits are wider than the judge's.
#include "tutor/skyline/skyline.h"

void leetcode_write_input(const Building *buildings, size_t count, Buffer *out) {
    buffer_append_text(out, "[");
    for (size_t i = 0; i < count; i++) {
        buffer_append_text(out, i == 0 ? "[" : ",[");
        buffer_append_integer(out, buildings[i].left, ',');
        buffer_append_integer(out, buildings[i].right, ',');
        buffer_append_integer(out, buildings[i].height, ']');
    }
    buffer_append_text(out, "]\n");
}

bool leetcode_allows(Items items) {
    const Building *buildings = items.data;
    for (size_t i = 0; i < items.count; i++)
        if (buildings[i].left < (i > 0 ? buildings[i - 1].left : 0) ||
            buildings[i].left >= buildings[i].right || buildings[i].height < 1)
            return false;
    return items.count >= 1 && items.count <= LEETCODE_MAX_BUILDINGS;
}

// Seeds take turns: as it is; from x=0; spread over the whole range; and at the top of the range.
void leetcode_widen(Recipe recipe, Buffer *items) {
    static const struct {
        int32_t factor;
        int32_t edge_offset;
        int32_t height_offset;
    } WAYS[] = {
        {1, 0, 0},
        {1, -JUDGE_MIN_VALUE, 0},
        {INT32_MAX / JUDGE_MAX_VALUE, -(INT32_MAX / JUDGE_MAX_VALUE), 0},
        {1, INT32_MAX - JUDGE_MAX_VALUE, INT32_MAX - JUDGE_MAX_VALUE},
    };
    size_t way = recipe.seed / 3 % COUNT_OF(WAYS); // the generator has turns of four seeds too
    Building *buildings = (void *)items->data;
    for (size_t i = 0; i < items->size / sizeof *buildings; i++)
        buildings[i] = (Building){
            buildings[i].left * WAYS[way].factor + WAYS[way].edge_offset,
            buildings[i].height * WAYS[way].factor + WAYS[way].height_offset,
            buildings[i].right * WAYS[way].factor + WAYS[way].edge_offset,
        };
}
