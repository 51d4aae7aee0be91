// Skyline as judge text: a building a line in, one line of points out.
#include "codec/text/numeral.h"
#include "problems/skyline/skyline.h"

// Reads buildings one by one. Since the text is one city, it may also start with their count, or
// list them in brackets as the statement does: "(2,7,6), (4,9,8)".
typedef struct {
    RecordReader records;
    Line listing;     // a line with brackets
    Span listed_rest; // the part of that line that is still to be read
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
    .doubt_about = skyline_doubt_about,
};

static bool take_count_line(Rows *rows, const Line *line) {
    if (rows->records.count > 0 || rows->records.layout.width > 0 || rows->announced_at.line > 0)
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
    if (rows->announced_at.line == 0 || rows->announced_count == (int64_t)rows->records.count)
        return true;

    Error *error = rows->records.text->error;
    error->place = rows->announced_at;
    return FAIL(error, ERROR_INVALID_TEXT,
                "Line %zu holds only a number, which is read as the count of buildings, but the "
                "text goes on with %zu of them. Correct the count, or remove the line.",
                error->place.line, rows->records.count);
}

static bool read_listed(Rows *rows, int64_t *values) {
    Line *line = &rows->listing;
    Span rest = line->first = rows->listed_rest;
    const char *closer = *rest.data == '(' ? memchr(rest.data, ')', rest.size) : NULL;
    if (!closer)
        return TEXT_FAIL(rows->records.text, line, rest.data,
                         "On line %zu, %s is not a building in brackets, such as \"(1,11,5)\".",
                         line->number, quote(rest).text);

    Span after = skip_blanks(span_between(closer + 1, span_end(rest)));
    bool has_mark = after.size > 0 && strchr(",;.", *after.data);
    rows->listed_rest = skip_blanks(span_skip(after, has_mark));

    return records_read_row(&rows->records, line, span_between(rest.data + 1, closer), values);
}

static bool read_line(Rows *rows, const Line *line, int64_t *values) {
    // Under a header with other columns, a bracket is a part of a label.
    if (rows->records.layout.width > 0 || !span_starts_with(line->first, "("))
        return records_read_row(&rows->records, line, line->text, values);

    rows->listing = *line;
    rows->listed_rest = trim_blanks(line->text);
    return read_listed(rows, values);
}

static ReadResult read_any_row(Rows *rows, int64_t *values) {
    if (rows->listed_rest.size > 0)
        return read_listed(rows, values) ? READ_ONE : READ_FAILED;

    Line line;
    ReadResult result;
    do
        result = records_find_line(&rows->records, &line);
    while (result == READ_ONE && take_count_line(rows, &line));

    if (result == READ_ONE)
        return read_line(rows, &line, values) ? READ_ONE : READ_FAILED;
    return result == READ_END && check_count(rows) ? READ_END : READ_FAILED;
}

// Gives a building's values in the order of BUILDING_FIELDS.
ALWAYS_INLINE ReadResult rows_next(const RecordForm *form, Rows *rows, int64_t *values) {
    if (rows->listed_rest.size == 0 && records_take_plain(form, &rows->records, values))
        return READ_ONE;
    return read_any_row(rows, values);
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
    size_t line = records->line;

    if (!orders_are_equal(records->layout.order, JUDGE_ORDER))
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
    uint32_t *line = buffer_push(lines, sizeof *line);
    if (!building || !line)
        return false;

    *line = (uint32_t)records->line;
    if (!building_make(values, building, text->error)) {
        text->error->place = (Place){records->line, 1};
        return false;
    }

    if (text->notes)
        note_broken_rules(records, building);
    return true;
}

// A row of sums may have its label in any language. `above` is where the row before it ends.
static bool may_be_row_of_sums(const RecordReader *records, size_t above) {
    bool is_in_table = records->header_line > 0 || records->doubt > DOUBT_NONE;
    return is_in_table && (records->has_label || records->line > above + 1);
}

static bool read_city(Context *context, Rows *rows, City *city) {
    const RecordReader *records = &rows->records;
    Buffer buildings = {.arena = context->arena};
    Buffer lines = {.arena = context->arena};
    Buffer suspects = {.arena = context->arena};

    int64_t values[MAX_RECORD_FIELDS];
    ReadResult result;
    size_t above = 0;
    while ((result = rows_next(&FORM, rows, values)) == READ_ONE) {
        if (!add_building(records, values, &buildings, &lines))
            return false;

        size_t index = records->count - 1;
        if (may_be_row_of_sums(records, above))
            ITEMS_ADD(&suspects, index);
        above = records->text->line;
    }
    if (context->arena->failure != ARENA_OK)
        return false;

    // Even after an error: a row of sums explains the row of averages below it.
    *city = (City){(void *)buildings.data, records->count, (void *)lines.data};
    return city_check_sums(context, *city, items_in(&suspects, sizeof(size_t))) &&
           result == READ_END;
}

// Reads the text again with no limit on a height, since an order must fit all of the buildings.
// Returns whether it reached the end.
static bool find_fitting_orders(TextReader text, ColumnOrder order, OrderSet *fitting) {
    static const Field ANY_VALUES[] = {[FIELD_LEFT] = {"left", INT32_MIN, INT32_MAX},
                                       [FIELD_HEIGHT] = {"height", INT32_MIN, INT32_MAX},
                                       [FIELD_RIGHT] = {"right", INT32_MIN, INT32_MAX}};
    RecordForm form = FORM;
    form.fields = ANY_VALUES;
    text = (TextReader){.rest = text.rest, .error = &(Error){0}};
    Rows rows = {.records = {&text, &form, .layout.order = order}};

    *fitting = EVERY_ORDER;
    int64_t values[MAX_RECORD_FIELDS];
    ReadResult result;
    while ((result = rows_next(&form, &rows, values)) == READ_ONE)
        *fitting &= orders_fitting(values, order);
    return result == READ_END;
}

// With no header and no order, a line that may name the columns is skipped only if the doubt is
// small and the buildings fit the judge's order alone.
static bool check_doubtful_line(const RecordReader *records, TextReader start) {
    if (records->doubt == DOUBT_NONE || records->layout.order.stated)
        return true;

    OrderSet fitting;
    bool is_whole = find_fitting_orders(start, JUDGE_ORDER, &fitting);
    if (records->doubt == DOUBT_SOME) {
        bool has_other_fault = !is_whole || fitting == 0;
        if (has_other_fault || fitting == order_alone(JUDGE_ORDER))
            return true;
    }

    const Line *line = &records->doubtful_line;
    orders_suggest(is_whole ? fitting : 0, start.error);
    return TEXT_FAIL(&start, line, line->first.data,
                     "Line %zu, %s, may name the columns, but their order is not clear. Remove it, "
                     "or write a header with the words left, height and right in the order of your "
                     "columns.",
                     line->number, quote(trim_blanks(line->text)).text);
}

static bool starts_with_row_in_brackets(Span text) {
    Span first = take_token(&text);
    return first.size > 1 && *first.data == '[' && is_digit(first.data[1]);
}

// Adds to the error another format or order in which the text could be read.
static void explain_refusal(const RecordReader *records, TextReader start) {
    Error *error = start.error;
    if (skyline_recognise(start.rest, &error->remedy)) {
        error_set(error, ERROR_INVALID_TEXT,
                  "The text is a list of lists, as LeetCode writes a city and the judge does not. "
                  "LeetCode's order is left, right, height.");
    } else if (starts_with_row_in_brackets(start.rest)) {
        error_set(error, ERROR_INVALID_TEXT,
                  "The rows are in square brackets, but no list holds them. For LeetCode's order, "
                  "write [[left,right,height],...], with one more pair of brackets. For the "
                  "judge's, write \"left height right\" on each line.");
    } else if (records->refused_order.stated) {
        orders_suggest(order_alone(records->refused_order), error);
    } else if (error->code == ERROR_REVERSED_BUILDING && records->header_line == 0) {
        OrderSet fitting;
        find_fitting_orders(start, records->layout.order, &fitting);
        orders_suggest(fitting, error);
    }
}

bool skyline_read_text(Context *context, TextReader *text, Buffer *cases) {
    if (is_leetcode(context))
        return leetcode_read(context, text, cases);

    TextReader start = *text;
    Rows rows = {.records = {text, &FORM, .layout.order = skyline_order(context)}};
    City city;
    bool is_read = read_city(context, &rows, &city);
    if (!check_doubtful_line(&rows.records, start) || !is_read) {
        explain_refusal(&rows.records, start);
        return false;
    }

    ITEMS_ADD(cases, city);
    return true;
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

void skyline_answer_text(Context *context, const void *cases, size_t count, Buffer *out) {
    const City *cities = cases;
    for (const City *city = cities; city < cities + count; city++) {
        if (is_leetcode(context))
            leetcode_write_answer(context->arena, city, out);
        else
            skyline_write_outline(context->arena, city->buildings, city->count, out);
    }
}
