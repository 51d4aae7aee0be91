// One sweep from left to right, holding the roof that is on top and the roofs that wait under it.
//
// Most waiting roofs come in order of height: one that gets covered is the highest of them, and
// the next step of a falling staircase is the lowest. Those go on either end of a deque, at no
// cost. Only a roof that belongs in between goes on a heap, and most of those are
// dropped first, as hidden by the largest roof met so far.
#include "problems/skyline/solver.h"

const Field BUILDING_FIELDS[] = {
    [FIELD_LEFT] = {"left", INT32_MIN, INT32_MAX},
    [FIELD_HEIGHT] = {"height", 0, INT32_MAX},
    [FIELD_RIGHT] = {"right", INT32_MIN, INT32_MAX},
};

bool building_make(const int64_t values[BUILDING_FIELD_COUNT], Building *building, Error *error) {
    Building made = {(int32_t)values[FIELD_LEFT], (int32_t)values[FIELD_HEIGHT],
                     (int32_t)values[FIELD_RIGHT]};
    if (made.left > made.right)
        return FAIL(error, ERROR_REVERSED_BUILDING,
                    "The building's left edge, %d, is past its right edge, %d. Check the order of "
                    "the values.",
                    made.left, made.right);

    *building = made;
    return true;
}

typedef struct {
    int32_t height;
    int32_t right;
} Roof;

static const Roof GROUND = {0, INT32_MAX};

typedef struct {
    Roof top;
    Roof cover;   // the roof with the most area still ahead
    Roof *lowest; // the deque is lowest[0] up to past_highest[-1]
    Roof *past_highest;
    Roof *heap; // the highest first
    size_t heap_size;
    Point *points;
    size_t point_count;
} Sweep;

static void heap_push(Sweep *sweep, Roof roof) {
    size_t slot = sweep->heap_size++;
    for (; slot > 0 && sweep->heap[(slot - 1) / 2].height < roof.height; slot = (slot - 1) / 2)
        sweep->heap[slot] = sweep->heap[(slot - 1) / 2];
    sweep->heap[slot] = roof;
}

static Roof heap_pop(Sweep *sweep) {
    Roof *heap = sweep->heap;
    Roof highest = heap[0];
    Roof last = heap[--sweep->heap_size];

    size_t slot = 0;
    for (size_t child = 1; child < sweep->heap_size; child = 2 * slot + 1) {
        child += heap[child + 1].height > heap[child].height; // past the end lies `last` itself
        if (heap[child].height <= last.height)
            break;
        heap[slot] = heap[child];
        slot = child;
    }

    heap[slot] = last;
    return highest;
}

// Takes the highest waiting roof that reaches past x, and drops those above it.
static Roof take_highest(Sweep *sweep, int32_t x) {
    while (sweep->past_highest > sweep->lowest && sweep->past_highest[-1].right <= x)
        sweep->past_highest--;

    bool in_deque = sweep->past_highest > sweep->lowest;
    int32_t to_beat = in_deque ? sweep->past_highest[-1].height : 0;

    while (sweep->heap_size > 0 && sweep->heap[0].height > to_beat) {
        Roof roof = heap_pop(sweep);
        if (roof.right > x)
            return roof;
    }

    return in_deque ? *--sweep->past_highest : GROUND;
}

// Of several changes at one x only the last counts, and only if the height then differs.
static void set_top(Sweep *sweep, int32_t x, Roof roof) {
    size_t count = sweep->point_count;
    if (count > 0 && sweep->points[count - 1].x == x)
        count--;

    int32_t height_before = count > 0 ? sweep->points[count - 1].height : 0;
    if (roof.height != height_before)
        sweep->points[count++] = (Point){x, roof.height};

    sweep->point_count = count;
    sweep->top = roof;
}

static void advance_to(Sweep *sweep, int32_t x) {
    while (sweep->top.height > 0 && sweep->top.right <= x)
        set_top(sweep, sweep->top.right, take_highest(sweep, sweep->top.right));
}

static bool hides(Roof cover, Roof roof) {
    return (cover.height >= roof.height) & (cover.right >= roof.right);
}

static int64_t area_past(Roof roof, int32_t x) {
    return ((int64_t)roof.right - x) * roof.height;
}

static void add_roof(Sweep *sweep, int32_t left, Roof roof) {
    if (hides(sweep->cover, roof))
        return;

    if (area_past(roof, left) > area_past(sweep->cover, left))
        sweep->cover = roof;

    Roof top = sweep->top;
    if (roof.height > top.height) {
        if (top.height > 0 && top.right > roof.right)
            *sweep->past_highest++ = top;
        set_top(sweep, left, roof);
    } else if (roof.right <= top.right) {
        return; // hidden for all its width
    } else if (sweep->past_highest == sweep->lowest || roof.height <= sweep->lowest->height) {
        *--sweep->lowest = roof;
    } else {
        heap_push(sweep, roof);
    }
}

// `roofs` has room for three times `count`: the deque may grow by `count` either way.
static size_t sweep_sorted(const Building *buildings, size_t count, Roof *roofs, Point *points) {
    Sweep sweep = {.top = GROUND,
                   .cover = GROUND,
                   .lowest = roofs + count,
                   .past_highest = roofs + count,
                   .heap = roofs + 2 * count,
                   .points = points};

    for (const Building *building = buildings; building < buildings + count; building++) {
        if (building->height <= 0 || building->right <= building->left)
            continue;
        advance_to(&sweep, building->left);
        add_roof(&sweep, building->left, (Roof){building->height, building->right});
    }

    advance_to(&sweep, INT32_MAX);
    return sweep.point_count;
}

Outline skyline_solve(Arena *arena, const Building *buildings, size_t count) {
    _Static_assert(3 * sizeof(Roof) >= sizeof(Building), "the roofs' room also serves the sort");
    bool in_order = buildings_are_sorted(buildings, count);
    size_t roofs_size = 3 * count * sizeof(Roof);
    size_t sorted_size = in_order ? 0 : count * sizeof(Building);

    Point *points = arena_alloc(arena, 2 * count * sizeof(Point));
    char *scratch = arena_alloc(arena, roofs_size + sorted_size);
    if (!points || !scratch)
        return (Outline){0};

    void *roofs = scratch;
    void *sorted = scratch + roofs_size;
    if (!in_order)
        buildings_sort(buildings, count, sorted, roofs);
    size_t point_count = sweep_sorted(in_order ? buildings : sorted, count, roofs, points);

    arena_free(arena, scratch, roofs_size + sorted_size);
    return (Outline){points, point_count, 2 * count};
}

void outline_free(Arena *arena, Outline outline) {
    arena_free(arena, outline.points, outline.capacity * sizeof(Point));
}
