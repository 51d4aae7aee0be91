// Skyline as judge text: a building a line in, one line of points out.
#include "codec/text/numeral.h"
#include "problems/skyline/skyline.h"

// Reads buildings one by one. Since the text is one city, it may also start with their count, or
// list them in brackets as the statement does: "(2,7,6), (4,9,8)".
typedef struct {
    RecordReader records;
    Line listing; // a line with brackets, whose cells are those still to come
    int64_t announced_count;
    Place announced_at; // line 0 if there is no count line
} Rows;

static const NoteKind COUNT_LINE = {
    "count_line",
    "The first line gives the number of records; the judge's input has no such line."};
static const NoteKind ONE_CITY = {"blank_line",
                                  "There is a blank line between buildings. It does not start "
                                  "another case: the judge reads one city."};

static const RecordForm FORM = {
    .name = "building",
    .example = "1 11 15",
    .fields = BUILDING_FIELDS,
    .field_count = BUILDING_FIELD_COUNT,
    .blank_line = &ONE_CITY,
    .topic = "skyline",
    .column_words = {"left", "right", "height", "start", "end", "x0", "x1", "x2", "xmin", "xmax",
                     "x min", "x max"},
};

static Rows rows_open(TextReader *text, ColumnOrder order) {
    return (Rows){.records = {.text = text, .form = &FORM, .order = order}};
}

static bool take_count_line(Rows *rows, const Line *line) {
    if (rows->records.count > 0 || rows->announced_at.line > 0)
        return false;
    Numeral count = numeral_of(line->first);
    if (count.kind != NUMERAL_WHOLE || cells_count(line->cells) != 1)
        return false;
    rows->announced_count = count.value;
    rows->announced_at = line_place(line, line->first.data);
    text_skip_line(rows->records.text, line, &COUNT_LINE);
    return true;
}

static bool check_count(const Rows *rows) {
    Error *error = rows->records.text->error;
    if (rows->announced_at.line == 0 || rows->announced_count == (int64_t)rows->records.count)
        return true;
    error->place = rows->announced_at;
    return FAIL(error, ERROR_INVALID_TEXT,
                "Line %zu holds only a number, which is read as the count of buildings, but the "
                "text goes on with %zu of them. Correct the count, or remove the line.",
                error->place.line, rows->records.count);
}

static bool read_listed(Rows *rows, int64_t *values) {
    Line line = rows->listing;
    Span rest = line.first = line.cells.rest;
    const char *end = *rest.data == '(' ? memchr(rest.data, ')', rest.size) : NULL;
    if (!end)
        return TEXT_FAIL(rows->records.text, &line, rest.data,
                         "On line %zu, %s is not a building in brackets, such as \"(1,11,5)\".",
                         line.number, quote(rest).text);
    line.cells = cells_of(span_between(rest.data + 1, end));
    rest = trim_blanks(span_between(end + 1, span_end(rest)));
    bool has_mark = rest.size > 0 && span_holds(span_of(",;."), *rest.data);
    rows->listing.cells.rest = trim_blanks(span_skip(rest, has_mark));
    return records_read_line(&rows->records, &line, values);
}

static ReadResult read_tolerantly(Rows *rows, int64_t *values) {
    Line line;
    ReadResult result;
    do
        result = records_find_line(&rows->records, &line);
    while (result == READ_ONE && take_count_line(rows, &line));
    if (result != READ_ONE)
        return result == READ_END && check_count(rows) ? READ_END : READ_FAILED;
    if (!span_starts_with(line.first, "("))
        return records_read_line(&rows->records, &line, values) ? READ_ONE : READ_FAILED;
    rows->listing = (Line){line.number, line.text, .cells.rest = trim_blanks(line.text)};
    return read_listed(rows, values) ? READ_ONE : READ_FAILED;
}

// Gives a building's values in the order of BUILDING_FIELDS.
static ReadResult rows_next(Rows *rows, int64_t *values) {
    if (rows->listing.cells.rest.size > 0)
        return read_listed(rows, values) ? READ_ONE : READ_FAILED;
    return records_take_clean(&FORM, &rows->records, values) ? READ_ONE
                                                             : read_tolerantly(rows, values);
}

static const NoteKind VALUE_RANGE = {
    "value_range", "A value lies outside 1 to 9999, for which many programs size their arrays."};
static const NoteKind UNSORTED = {
    "unsorted", "The buildings are not sorted by their left edge, as the judge's are."};
static const NoteKind NO_WIDTH = {"no_width",
                                  "A building has width 0. The judge's buildings never do."};
static const NoteKind TOO_MANY = {"too_many_buildings",
                                  "There are more than the judge's 5000 buildings."};
static const NoteKind COLUMN_ORDER = {
    "column_order", "The columns are not in the judge's order, \"left height right\"."};

static bool in_judge_range(int32_t value) {
    return value >= JUDGE_MIN_VALUE && value <= JUDGE_MAX_VALUE;
}

// `building` is the last one read, in an array of them all.
static void note_broken_rules(const RecordReader *records, const Building *building) {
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
        note_broken_rules(records, building);
    uint32_t *line = buffer_push(lines, sizeof *line);
    if (line)
        *line = (uint32_t)text->line;
    return line != NULL;
}

// Reads the text again, since an order must fit all of it.
static void suggest_orders(TextReader text, ColumnOrder order, bool ignores_headers) {
    Error *error = text.error;
    text.error = &(Error){0};
    text.notes = NULL;
    text.reading = NULL;
    order.stated |= ignores_headers;
    Rows rows = rows_open(&text, order);
    OrderSet fitting = EVERY_ORDER;
    for (int64_t values[MAX_RECORD_FIELDS]; rows_next(&rows, values) == READ_ONE;)
        fitting &= orders_fitting(values, rows.records.order);
    if (!rows.records.has_header)
        orders_suggest(fitting, error);
}

// Its label may be in any language. `above` is the line of the record before it.
static bool may_be_row_of_sums(const RecordReader *records, size_t above) {
    return (records->has_header || records->unclear_header.number) &&
           (records->has_label || records->text->line > above + 1);
}

static bool read_lines(Context *context, TextReader *text, Buffer *cases) {
    TextReader start = *text;
    Rows rows = rows_open(text, skyline_order(context));
    Buffer buildings = {.arena = context->arena};
    Buffer lines = {.arena = context->arena};
    Buffer suspects = {.arena = context->arena};
    int64_t values[MAX_RECORD_FIELDS];
    ReadResult result;
    for (size_t above = 0; (result = rows_next(&rows, values)) == READ_ONE; above = text->line) {
        size_t index = rows.records.count - 1;
        if (!add_building(&rows.records, values, &buildings, &lines))
            return false;
        if (may_be_row_of_sums(&rows.records, above))
            ITEMS_ADD(&suspects, index);
    }
    if (rows.records.refused_order.stated)
        orders_suggest(order_alone(rows.records.refused_order), context->error);
    if (rows.records.lacks_order)
        suggest_orders(start, skyline_order(context), true);
    City city = {(void *)buildings.data, rows.records.count, (void *)lines.data};
    if (context->arena->failure != ARENA_OK || !city.buildings ||
        !city_check_sums(context, city, items_in(&suspects, sizeof(size_t))) || result != READ_END)
        return false;
    ITEMS_ADD(cases, city);
    return true;
}

static bool starts_with_row_in_brackets(Span text) {
    Span first = take_token(&text);
    return first.size > 1 && *first.data == '[' && is_digit(first.data[1]);
}

bool skyline_read_text(Context *context, TextReader *text, Buffer *cases) {
    if (is_leetcode(context))
        return leetcode_read(context, text, cases);
    TextReader start = *text;
    if (read_lines(context, text, cases))
        return true;
    if (skyline_recognise(start.rest, &context->error->remedy))
        error_set(context->error, ERROR_INVALID_TEXT,
                  "The text is a list of lists, as LeetCode writes a city and the judge does not. "
                  "LeetCode's order is left, right, height.");
    else if (starts_with_row_in_brackets(start.rest))
        error_set(context->error, ERROR_INVALID_TEXT,
                  "The rows are in square brackets, but no list holds them. For LeetCode's order, "
                  "write [[left,right,height],...], with one more pair of brackets. For the "
                  "judge's, write \"left height right\" on each line.");
    else if (context->error->code == ERROR_REVERSED_BUILDING)
        suggest_orders(start, skyline_order(context), false);
    return false;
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
    Outline outline = skyline_solve(arena, buildings, count);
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
