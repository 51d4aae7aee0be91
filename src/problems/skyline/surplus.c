#include "problems/skyline/surplus.h"

#include "codec/text/tokens.h"
#include "problems/skyline/skyline.h"

// The points that were passed over, of each kind.
typedef struct {
    size_t overruled; // by the next, at the same x
    size_t level;     // as high as the one before
} Surplus;

static bool is_next_at(Span output, int64_t x) {
    int64_t next;
    return output_take_number(&output, &next) && next == x;
}

static bool follows(Outline outline, Span output, bool may_overrule, Surplus *surplus) {
    size_t met = 0;
    while (!output_is_blank(output)) {
        int64_t x;
        int64_t height;
        if (!output_take_number(&output, &x) || !output_take_number(&output, &height))
            return false;
        const Point *due = &outline.points[met];
        if (may_overrule && is_next_at(output, x))
            surplus->overruled++;
        else if (height == (met > 0 ? due[-1].height : 0))
            surplus->level++;
        else if (met < outline.count && x == due->x && height == due->height)
            met++;
        else
            return false;
    }
    return met == outline.count;
}

static bool is_right_but_for(Context *context, const City *city, Span output, bool may_overrule,
                             Surplus *surplus) {
    Outline outline;
    if (!skyline_solve(context->arena, city->buildings, city->count, &outline))
        return false;
    bool is_right = follows(outline, output, may_overrule, surplus);
    outline_free(context->arena, outline);
    return is_right;
}

bool fits_leading_ground(Context *context, const void *city, size_t count, Span output) {
    int64_t x;
    Surplus surplus = {0};
    return output_take_number(&output, &x) && output_take_tokens(&output, span_of("0")) &&
           is_right_but_for(context, city, output, false, &surplus) && surplus.level == 0;
}

bool fits_two_at_one_x(Context *context, const void *city, size_t count, Span output) {
    Surplus surplus = {0};
    return is_right_but_for(context, city, output, true, &surplus) && surplus.overruled > 0;
}

bool fits_needless_point(Context *context, const void *city, size_t count, Span output) {
    Surplus surplus = {0};
    return is_right_but_for(context, city, output, false, &surplus) && surplus.level > 0;
}
