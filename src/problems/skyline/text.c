// Skyline as judge text: a building a line in, one line of points out.
#include "problems/skyline/skyline.h"

#include "problems/skyline/leetcode.h"
#include "problems/skyline/options.h"
#include "problems/skyline/rows.h"

static const NoteKind VALUE_RANGE = {
    "value_range", "A value lies outside 1 to 9999, for which many programs size their arrays."};
static const NoteKind UNSORTED = {
    "unsorted", "The buildings are not sorted by their left edge, as the judge's are."};
static const NoteKind NO_WIDTH = {"no_width",
                                  "A building has no width; the judge's all have some."};
static const NoteKind TOO_MANY = {"too_many_buildings",
                                  "There are more than the judge's 5000 buildings."};
static const NoteKind COLUMN_ORDER = {
    "column_order", "The columns are not in the judge's order, \"left height right\"."};

static bool in_judge_range(int32_t value) {
    return value >= JUDGE_MIN_VALUE && value <= JUDGE_MAX_VALUE;
}

// `building` is the last one read, in an array of them all.
static void note_departures(const RecordReader *records, const Building *building) {
    Notes *notes = records->text->notes;
    size_t line = records->text->line;
    if (records->order.field_in[0] != FIELD_LEFT || records->order.field_in[1] != FIELD_HEIGHT)
        notes_add(notes, &COLUMN_ORDER, line);
    if (!in_judge_range(building->left) || !in_judge_range(building->height) ||
        !in_judge_range(building->right))
        notes_add(notes, &VALUE_RANGE, line);
    if (building->left == building->right)
        notes_add(notes, &NO_WIDTH, line);
    if (records->count > 1 && building->left < building[-1].left)
        notes_add(notes, &UNSORTED, line);
    if (records->count > JUDGE_MAX_BUILDINGS)
        notes_add(notes, &TOO_MANY, line);
}

static bool add_building(const RecordReader *records, const int64_t *values, Buffer *buildings,
                         Buffer *lines) {
    TextReader *text = records->text;
    Building *building = buffer_push(buildings, sizeof *building);
    if (!building)
        return false;
    if (!building_make(values, building, text->error)) {
        text->error->place = (Place){text->line, 1};
        return false;
    }
    if (text->notes)
        note_departures(records, building);
    uint32_t *line = buffer_push(lines, sizeof *line);
    if (line)
        *line = (uint32_t)text->line;
    return line != NULL;
}

// Reads the text again, since an order must fit all of it.
static void suggest_orders(TextReader text, ColumnOrder order) {
    Error *error = text.error;
    text.error = &(Error){0};
    text.notes = NULL;
    text.reading = NULL;
    Rows rows = rows_open(&text, order);
    OrderSet fitting = EVERY_ORDER;
    for (int64_t values[MAX_RECORD_FIELDS]; rows_next(&rows, values) == READ_ONE;)
        fitting &= orders_fitting(values, rows.records.order);
    if (!rows.records.has_header)
        orders_suggest(fitting, error);
}

static bool read_lines(Context *context, TextReader *text, Buffer *cases) {
    Rows rows = rows_open(text, skyline_order(context));
    Buffer buildings = {.arena = context->arena};
    Buffer lines = {.arena = context->arena};
    int64_t values[MAX_RECORD_FIELDS];
    ReadResult result;
    while ((result = rows_next(&rows, values)) == READ_ONE)
        if (!add_building(&rows.records, values, &buildings, &lines))
            return false;
    City *city = result == READ_END ? buffer_push(cases, sizeof *city) : NULL;
    if (city)
        *city = (City){(void *)buildings.data, rows.records.count, (void *)lines.data};
    return city != NULL;
}

bool skyline_read_text(Context *context, TextReader *text, Buffer *cases) {
    if (is_leetcode(context))
        return leetcode_read(context, text, cases);
    TextReader start = *text;
    if (read_lines(context, text, cases))
        return true;
    if (skyline_recognise(start.rest, &context->error->remedy))
        error_set(context->error, ERROR_INVALID_TEXT,
                  "The text is a list of lists, as LeetCode writes a city and the judge does not.");
    else if (context->error->code == ERROR_REVERSED_BUILDING)
        suggest_orders(start, skyline_order(context));
    return false;
}

void skyline_write_input(Context *context, Items items, Buffer *out) {
    const Building *buildings = items.data;
    if (is_leetcode(context)) {
        leetcode_write_input(buildings, items.count, out);
        return;
    }
    for (size_t i = 0; i < items.count; i++) {
        buffer_append_integer(out, buildings[i].left, ' ');
        buffer_append_integer(out, buildings[i].height, ' ');
        buffer_append_integer(out, buildings[i].right, '\n');
    }
}

void skyline_write_points(const Point *points, size_t count, Buffer *out) {
    for (size_t i = 0; i < count; i++) {
        buffer_append_integer(out, points[i].x, ' ');
        buffer_append_integer(out, points[i].height, i + 1 < count ? ' ' : '\n');
    }
    if (count == 0)
        buffer_append_text(out, "\n");
}

void skyline_write_outline(Arena *arena, const Building *buildings, size_t count, Buffer *out) {
    Outline outline;
    if (!skyline_solve(arena, buildings, count, &outline))
        return;
    skyline_write_points(outline.points, outline.count, out);
    outline_free(arena, outline);
}

void skyline_answer_text(Context *context, const void *one_case, Buffer *out) {
    const City *city = one_case;
    if (is_leetcode(context))
        leetcode_write_answer(context->arena, city, out);
    else
        skyline_write_outline(context->arena, city->buildings, city->count, out);
}
