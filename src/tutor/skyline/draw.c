// The right skyline beside a program's, around their first difference. Only the order of edges and
// of heights is to scale. An x is written under the side that has a point there.
#include "tutor/skyline/skyline.h"

#include <stdio.h>

enum { MAX_COLUMNS = 7, MIN_COLUMNS = 4, PANEL_WIDTH = 30, POINTS_BEFORE = 2, SIDES = 2 };

typedef struct {
    Outline sides[SIDES];
    size_t side_count;
    int32_t xs[MAX_COLUMNS];
    size_t column_count;
    int column_width;
    int label_width;
} Picture;

static bool read_outline(Arena *arena, Span output, Outline *outline) {
    Buffer points = {.arena = arena};
    for (int64_t x, height; !is_blank(output);) {
        if (!take_number(&output, &x) || !take_number(&output, &height) || x != (int32_t)x ||
            height != (int32_t)height)
            return false;
        Point point = {(int32_t)x, (int32_t)height};
        ITEMS_ADD(&points, point);
    }

    if (points.data)
        *outline = (Outline){.points = (void *)points.data, .count = points.size / sizeof(Point)};
    return points.data != NULL;
}

// The last point at or before x; on the ground far to the left if there is none.
static Point point_at(Outline outline, int32_t x) {
    Point found = {INT32_MIN, 0};
    for (size_t i = 0; i < outline.count; i++)
        if (outline.points[i].x <= x && outline.points[i].x >= found.x)
            found = outline.points[i];
    return found;
}

static int64_t next_x(const Picture *picture, int64_t after) {
    int64_t next = INT64_MAX;
    for (const Outline *side = picture->sides; side < picture->sides + SIDES; side++)
        for (size_t i = 0; i < side->count; i++)
            if (side->points[i].x > after && side->points[i].x < next)
                next = side->points[i].x;
    return next;
}

static int32_t next_height_below(const Picture *picture, int64_t above) {
    int32_t next = 0;
    for (size_t side = 0; side < SIDES; side++) {
        for (size_t i = 0; i < picture->column_count; i++) {
            int32_t height = point_at(picture->sides[side], picture->xs[i]).height;
            next = height < above && height > next ? height : next;
        }
    }
    return next;
}

static int64_t first_x(const Picture *picture) {
    const Outline *sides = picture->sides;
    size_t same = 0;
    while (same < sides[0].count && same < sides[1].count &&
           sides[0].points[same].x == sides[1].points[same].x &&
           sides[0].points[same].height == sides[1].points[same].height)
        same++;
    return same > POINTS_BEFORE + 1 ? sides[0].points[same - POINTS_BEFORE].x
                                    : next_x(picture, INT64_MIN);
}

static void lay_out(Picture *picture) {
    picture->column_width = 3;
    for (int64_t x = first_x(picture); x != INT64_MAX && picture->column_count < MAX_COLUMNS;
         x = next_x(picture, x)) {
        int width = snprintf(NULL, 0, "%d ", (int32_t)x);
        width = width > picture->column_width ? width : picture->column_width;
        if (picture->column_count >= MIN_COLUMNS &&
            width * ((int)picture->column_count + 1) > PANEL_WIDTH)
            break;
        picture->column_width = width;
        picture->xs[picture->column_count++] = (int32_t)x;
    }
    picture->label_width = snprintf(NULL, 0, "%d", next_height_below(picture, INT64_MAX));
}

// A height of 0 stands for the row of x values.
static void draw_cell(const Picture *picture, Point point, int32_t x, int32_t height, Buffer *out) {
    if (height == 0 && point.x == x) {
        buffer_printf(out, "%-*d", picture->column_width, x);
        return;
    }
    for (int i = 0; i < picture->column_width; i++)
        buffer_append_text(out, height > 0 && point.height >= height ? "█" : " ");
}

static void end_line(Buffer *out) {
    while (out->size > 0 && out->data[out->size - 1] == ' ')
        out->size--;
    buffer_append_text(out, "\n");
}

static void draw_row(const Picture *picture, int32_t height, Buffer *out) {
    for (size_t side = 0; side < picture->side_count; side++) {
        if (height > 0)
            buffer_printf(out, "%*d │", picture->label_width, height);
        else
            buffer_printf(out, "%*s  ", picture->label_width, "x");
        for (const int32_t *x = picture->xs; x < picture->xs + picture->column_count; x++)
            draw_cell(picture, point_at(picture->sides[side], *x), *x, height, out);
        buffer_append_text(out, "    ");
    }
    end_line(out);
}

static bool has_equal_sides(const Picture *picture) {
    for (const int32_t *x = picture->xs; x < picture->xs + picture->column_count; x++) {
        Point right = point_at(picture->sides[0], *x);
        Point given = point_at(picture->sides[1], *x);
        if (right.height != given.height || (right.x == *x) != (given.x == *x))
            return false;
    }
    return true;
}

void skyline_draw(Context *context, const void *one_case, Span output, Buffer *out) {
    const City *city = one_case;
    Picture picture = {.sides[0] = skyline_solve(context->arena, city->buildings, city->count)};
    picture.side_count = read_outline(context->arena, output, &picture.sides[1]) ? SIDES : 1;
    lay_out(&picture);
    if (has_equal_sides(&picture))
        return;

    int panel = picture.label_width + 6 + picture.column_width * (int)picture.column_count;
    buffer_printf(out, "%*s%-*s%s", picture.label_width + 2, "", panel, "right",
                  picture.side_count == SIDES ? "yours" : "");
    end_line(out);
    for (int64_t height = INT64_MAX; height > 0;) {
        height = next_height_below(&picture, height);
        draw_row(&picture, (int32_t)height, out);
    }
}
