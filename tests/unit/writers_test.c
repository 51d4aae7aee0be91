// Random cities, written as programs write tables. None is ever misread, and a well-formed CSV or
// TSV with a plain header is always answered.
#include "unit.h"

#include "base/buffer.h"

enum { FIELDS = 3, MAX_COLUMNS = 6, MAX_ROWS = 5, ROUNDS = 30000, ALIGNED_WIDTH = 14 };

#define PICK(random, list) ((list)[random_below(random, COUNT_OF(list))])

typedef enum {
    MINIMAL_QUOTES, // Python's csv writer by default, and Excel
    QUOTED_TEXT,    // LibreOffice
    ALL_QUOTED,
    ALIGNED_BY_SPACES,
    ALIGNED_BY_TABS,
    STYLE_COUNT
} Style;

static const char *const FIELD_NAMES[][FIELDS] = {
    {"left", "height", "right"}, {"Left", "Height", "Right"}, {"L", "H", "R"}};
static const char *const UNITS[] = {"", "", " (m)", " [ft]", " (m, net)"};
static const char *const OTHER_NAMES[] = {"id",   "#",          "name",       "note: old", "2027",
                                          "a; b", "name, full", "floor area", "x1"};
static const char *const OTHER_CELLS[] = {
    "",           "7",      "1200",  "3,5",  "Bank",  "Grand Hotel",   "Tower 1",
    "(old) hall", "NA",     "a;b,c", "left", "4 5 6", "the \"Spire\"", "two\nlines",
    "Smith, J",   "O'Hare", "a\tb",  "-",    "```",   "\u5854"};
static const char *const COMMENTS[] = {"# made by a script on Monday", "# end", "# 1 11 5"};

typedef struct {
    Style style;
    char separator;
    const char *line_break;
    uint8_t columns[MAX_COLUMNS]; // a field, or from FIELDS up another column
    size_t width;
    Buffer text;
} Writer;

static bool is_aligned(const Writer *writer) {
    return writer->style >= ALIGNED_BY_SPACES;
}

static void write_aligned(Writer *writer, const char *cell) {
    size_t size = strcspn(cell, "\n\t");
    buffer_append(&writer->text, (Span){cell, size});
    if (writer->style == ALIGNED_BY_TABS)
        buffer_append_text(&writer->text, size < 8 ? "\t\t" : "\t");
    else
        buffer_printf(&writer->text, "%*s", size < ALIGNED_WIDTH ? ALIGNED_WIDTH - (int)size : 2,
                      "");
}

static void write_cell(Writer *writer, const char *cell) {
    bool needs_quotes = strpbrk(cell, "\"\n") || strchr(cell, writer->separator);
    bool is_text = cell[strspn(cell, "-0123456789")] != '\0';
    if (!needs_quotes && writer->style != ALL_QUOTED &&
        !(writer->style == QUOTED_TEXT && is_text)) {
        buffer_append_text(&writer->text, cell);
        return;
    }

    buffer_append_text(&writer->text, "\"");
    for (; *cell; cell++)
        buffer_append(&writer->text, *cell == '"' ? span_of("\"\"") : (Span){cell, 1});
    buffer_append_text(&writer->text, "\"");
}

static void write_row(Writer *writer, const char *const *cells) {
    for (size_t i = 0; i < writer->width; i++) {
        if (is_aligned(writer)) {
            write_aligned(writer, cells[writer->columns[i]]);
            continue;
        }
        if (i > 0)
            buffer_append(&writer->text, (Span){&writer->separator, 1});
        write_cell(writer, cells[writer->columns[i]]);
    }
    buffer_append_text(&writer->text, writer->line_break);
}

static void write_header(Writer *writer, Random *random) {
    const char *const *names = PICK(random, FIELD_NAMES);
    const char *cells[MAX_COLUMNS];
    for (size_t i = 0; i < MAX_COLUMNS; i++)
        cells[i] = i < FIELDS
                       ? string_printf(writer->text.arena, "%s%s", names[i], PICK(random, UNITS))
                       : PICK(random, OTHER_NAMES);

    if (writer->columns[0] >= FIELDS && random_one_in(random, 5))
        cells[writer->columns[0]] = ""; // the index of a data frame
    write_row(writer, cells);
}

static void write_building(Writer *writer, Random *random, Buffer *clean) {
    int left = random_between(random, -500, 9000);
    int height = random_between(random, 0, 9000);
    int values[FIELDS] = {left, height, left + random_between(random, 0, 9000)};
    buffer_printf(clean, "%d %d %d\n", values[0], values[1], values[2]);

    const char *cells[MAX_COLUMNS];
    for (size_t i = 0; i < MAX_COLUMNS; i++)
        cells[i] = i < FIELDS ? string_printf(writer->text.arena, "%d", values[i])
                              : PICK(random, OTHER_CELLS);

    // In aligned columns, no reader can tell which cell is empty if the next holds a number.
    for (size_t i = FIELDS; i < MAX_COLUMNS && is_aligned(writer); i++)
        if (*cells[i] == '\0')
            cells[i] = "-";
    write_row(writer, cells);
}

static Writer random_writer(Random *random, Arena *arena) {
    static const char SEPARATORS[] = {',', ';', '\t'};
    Writer writer = {.text.arena = arena};
    writer.style = (Style)random_below(random, STYLE_COUNT);
    writer.separator = PICK(random, SEPARATORS);
    writer.line_break = random_one_in(random, 2) ? "\r\n" : "\n";
    writer.width = (size_t)random_between(random, FIELDS, MAX_COLUMNS);
    random_order(random, writer.columns, writer.width);
    return writer;
}

static void write_comment_sometimes(Writer *writer, Random *random) {
    if (!is_aligned(writer) && random_one_in(random, 6))
        buffer_printf(&writer->text, "%s%s", PICK(random, COMMENTS), writer->line_break);
}

static void a_table_gets_the_clean_answer_or_a_refusal(void **state) {
    Random random = {39};
    Arena arena;
    arena_init(&arena, &(Budget){.limit = SIZE_MAX / 2});
    size_t aligned_answers = 0;

    for (int round = 0; round < ROUNDS; round++, arena_reset(&arena)) {
        Writer writer = random_writer(&random, &arena);
        Buffer clean = {.arena = &arena};
        write_comment_sometimes(&writer, &random);
        write_header(&writer, &random);
        for (int row = random_between(&random, 1, MAX_ROWS); row > 0; row--) {
            write_building(&writer, &random, &clean);
            write_comment_sometimes(&writer, &random);
        }

        const char *expected =
            string_of(&arena, span_of(post("/skyline/text", buffer_span(&clean).data)));
        const char *reply = post("/skyline/text", buffer_span(&writer.text).data);
        if (is_aligned(&writer) && *reply == '{')
            continue;
        if (strcmp(reply, expected) != 0)
            fail_msg("\n%s gave %s", writer.text.data, reply);
        aligned_answers += is_aligned(&writer);
    }
    assert_in_range(aligned_answers, ROUNDS / 20, ROUNDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_gets_the_clean_answer_or_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
