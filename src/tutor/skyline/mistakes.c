// What the skyline programs that people often write by mistake would print. A skyline input has
// one case, so none of them reads further.
#include "tutor/skyline/skyline.h"

// A city's left and right edges, in order. Each is the left of a building, to borrow their sort.
typedef struct {
    const Building *sorted;
    size_t count;
} Edges;

// None, if memory runs out.
static Edges edges_of(Arena *arena, const City *city) {
    size_t count = 2 * city->count;
    Building *sorted = arena_alloc(arena, count * sizeof *sorted);
    Building *unsorted = arena_alloc(arena, 2 * count * sizeof *unsorted);
    if (!sorted || !unsorted)
        return (Edges){0};

    for (size_t i = 0; i < city->count; i++) {
        unsorted[2 * i] = (Building){.left = city->buildings[i].left};
        unsorted[2 * i + 1] = (Building){.left = city->buildings[i].right};
    }
    buildings_sort(unsorted, count, sorted, unsorted + count);

    arena_free(arena, unsorted, 2 * count * sizeof *unsorted);
    return (Edges){sorted, count};
}

static void edges_free(Arena *arena, Edges edges) {
    arena_free(arena, (void *)edges.sorted, edges.count * sizeof *edges.sorted);
}

// It drops the edges that lie left of x.
static bool has_edge_at(Edges *edges, int64_t x) {
    for (; edges->count > 0 && edges->sorted->left < x; edges->count--)
        edges->sorted++;
    return edges->count > 0 && edges->sorted->left == x;
}

// The points that were skipped, of each kind.
typedef struct {
    size_t overruled; // by the next, at the same x
    size_t level;     // as high as the one before
} ExtraPoints;

static bool is_next_at(Span output, int64_t x) {
    int64_t next;
    return take_number(&output, &next) && next == x;
}

// The points must go from left to right. One may be overruled only at one of `edges`.
static bool follows(Outline outline, Edges edges, Span output, ExtraPoints *extra) {
    size_t met = 0;

    for (int64_t last_x = INT64_MIN, x, height; !is_blank(output); last_x = x) {
        if (!take_number(&output, &x) || !take_number(&output, &height) || x < last_x)
            return false;

        const Point *due = &outline.points[met];
        if (is_next_at(output, x) && has_edge_at(&edges, x))
            extra->overruled++;
        else if (height == (met > 0 ? due[-1].height : 0))
            extra->level++;
        else if (met < outline.count && x == due->x && height == due->height)
            met++;
        else
            return false;
    }
    return met == outline.count;
}

// None, unless the output is right but for them.
static ExtraPoints extra_points(Context *context, const City *city, Edges edges, Span output) {
    Outline outline = skyline_solve(context->arena, city->buildings, city->count);
    ExtraPoints extra = {0};
    bool is_right = follows(outline, edges, output, &extra);

    outline_free(context->arena, outline);
    return is_right ? extra : (ExtraPoints){0};
}

static bool fits_leading_ground(Context *context, Cases city, Span expected, Span output) {
    int64_t x;
    return take_number(&output, &x) && take_same_tokens(&output, span_of("0")) &&
           have_same_tokens(output, expected);
}

static bool fits_two_at_one_x(Context *context, Cases city, Span expected, Span output) {
    Edges edges = edges_of(context->arena, case_at(city, 0));
    ExtraPoints extra = extra_points(context, case_at(city, 0), edges, output);

    edges_free(context->arena, edges);
    return extra.overruled > 0;
}

static bool fits_needless_point(Context *context, Cases city, Span expected, Span output) {
    return extra_points(context, case_at(city, 0), (Edges){0}, output).level > 0;
}

static bool write_all_but_last(Context *context, const City *city, bool with_last_x, Buffer *out) {
    Outline outline = skyline_solve(context->arena, city->buildings, city->count);
    if (outline.count > 0) {
        skyline_write_points(outline.points, outline.count - 1, out);
        if (with_last_x)
            buffer_append_integer(out, outline.points[outline.count - 1].x, '\n');
    }
    outline_free(context->arena, outline);
    return false;
}

static bool write_without_last_token(Context *context, const void *city, Buffer *out) {
    return write_all_but_last(context, city, true, out);
}

static bool write_without_last_pair(Context *context, const void *city, Buffer *out) {
    return write_all_but_last(context, city, false, out);
}

// One past INT32_MAX fits no Point, so the wider city is solved one unit further left.
static bool write_inclusive_right(Context *context, const void *one_case, Buffer *out) {
    const City *city = one_case;
    Building *wider = arena_alloc(context->arena, city->count * sizeof *wider);
    if (!wider)
        return false;

    for (size_t i = 0; i < city->count; i++) {
        wider[i] = city->buildings[i];
        wider[i].left -= wider[i].left > INT32_MIN;
    }

    Outline outline = skyline_solve(context->arena, wider, city->count);
    for (const Point *point = outline.points; point < outline.points + outline.count; point++) {
        buffer_append_integer(out, (int64_t)point->x + (point->x > INT32_MIN), ' ');
        buffer_append_integer(out, point->height, ' ');
    }

    outline_free(context->arena, outline);
    arena_free(context->arena, wider, city->count * sizeof *wider);
    return false;
}

static bool write_every_edge(Context *context, const void *one_case, Buffer *out) {
    const City *city = one_case;
    Edges edges = edges_of(context->arena, city);
    Outline outline = skyline_solve(context->arena, city->buildings, city->count);

    size_t passed = 0;
    for (size_t i = 0; i < edges.count; i++) {
        int32_t x = edges.sorted[i].left;
        if (i > 0 && x == edges.sorted[i - 1].left)
            continue;

        while (passed < outline.count && outline.points[passed].x <= x)
            passed++;
        Point point = {x, passed > 0 ? outline.points[passed - 1].height : 0};
        skyline_write_points(&point, 1, out);
    }

    outline_free(context->arena, outline);
    edges_free(context->arena, edges);
    return false;
}

static bool write_swapped(Context *context, const void *one_case, Buffer *out) {
    const City *city = one_case;
    Building *swapped = arena_alloc(context->arena, city->count * sizeof *swapped);
    if (!swapped)
        return false;

    for (size_t i = 0; i < city->count; i++) {
        const Building *building = &city->buildings[i];
        swapped[i] = (Building){building->left, building->right, building->height};
    }
    skyline_write_outline(context->arena, swapped, city->count, out);
    arena_free(context->arena, swapped, city->count * sizeof *swapped);
    return false;
}

static bool write_without_dips(Context *context, const void *one_case, Buffer *out) {
    const City *city = one_case;
    Outline outline = skyline_solve(context->arena, city->buildings, city->count);
    int32_t before = 0;

    for (size_t i = 0; i < outline.count; i++) {
        Point point = outline.points[i];
        if (i + 1 < outline.count && outline.points[i + 1].x - 1 == point.x) {
            int32_t after = outline.points[i + 1].height;
            int32_t lower_side = before < after ? before : after;
            point.height = point.height < lower_side ? lower_side : point.height;
        }

        if (point.height != before)
            skyline_write_points(&point, 1, out);
        before = point.height;
    }
    outline_free(context->arena, outline);
    return false;
}

static const char MISSING_FINAL_ZERO[] =
    LIKE_A_PROGRAM "stops too early. The skyline ends with the largest right edge of all the "
                   "buildings, and the height 0.";

const Mistake SKYLINE_MISTAKES[] = {
    {"missing_final_zero", MISSING_FINAL_ZERO, .write = write_without_last_token,
     .is_about_stopping = true},
    {"missing_final_zero", MISSING_FINAL_ZERO, .write = write_without_last_pair,
     .shows_only_at_end = true, .is_about_stopping = true},
    {"inclusive_right",
     LIKE_A_PROGRAM "lets a building cover its right edge, so that every drop comes one unit late. "
                    "A building covers left <= x < right.",
     .write = write_inclusive_right},
    {"repeated_height",
     LIKE_A_PROGRAM "gives a point at every edge. Give one only where the height changes.",
     .write = write_every_edge},
    {"swapped_order",
     LIKE_A_PROGRAM "swaps the height and the right edge. UVa's order is left, height, right, and "
                    "LeetCode's is left, right, height.",
     .write = write_swapped},
    {"gap_lost",
     LIKE_A_PROGRAM "loses a gap or a dip that is one unit wide. Keep a height for each unit from "
                    "x to x + 1: a building covers left <= x < right.",
     .write = write_without_dips},
    {"leading_ground",
     LIKE_A_PROGRAM "gives a point for the ground before the first building. The skyline starts "
                    "at the leftmost edge, which may be greater than 1.",
     .fits = fits_leading_ground, .may_be_right = true},
    {"two_at_one_x",
     LIKE_A_PROGRAM "gives more than one point at an x. Handle all the edges at that x first. "
                    "Then give the height, if it has changed.",
     .fits = fits_two_at_one_x, .may_be_right = true},
    {"needless_point",
     LIKE_A_PROGRAM "gives a point where the height stays the same. Compare with the height of "
                    "the point before.",
     .fits = fits_needless_point, .may_be_right = true},
    {0},
};
