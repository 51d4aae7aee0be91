// Tables as people make them: each gives the clean answer or a refusal, and never another answer.
#include "unit.h"

#include "base/buffer.h"

enum { FIELDS = 3, MAX_ROWS = 4, LABEL = FIELDS, NOTES, ROUNDS = 20000 };

#define PICK(random, list) ((list)[random_below(random, COUNT_OF(list))])

// In the order left, height, right.
static const char *const NAMES[][FIELDS] = {
    {"left", "height", "right"},   {"L", "H", "R"},
    {"Start", "Height", "End"},    {"Left edge", "Height", "Right edge"},
    {"x_left", "tall", "x_right"}, {"leftEdge", "height", "rightEdge"},
    {"von", "hoch", "bis"},        {"Li", "Hi", "Ri"}};
static const char *const UNITS[] = {"", "", " (m)"};
static const char *const SEPARATORS[] = {",", ";", "\t", "  ", ", ", " "};
static const char *const TITLES[] = {"", "", "Sample Input\n", "# my city\n"};
static const char *const SUM_LABELS[] = {"Total", "Grand Total",  "Sum",
                                         "Summe", "\u5408\u8A08", ""};

typedef struct {
    uint8_t columns[FIELDS + 2];
    size_t width;
    const char *separator;
    Buffer text;
} Table;

static void add_row(Table *table, const char *const cells[FIELDS + 2]) {
    for (size_t i = 0; i < table->width; i++)
        buffer_printf(&table->text, "%s%s", cells[table->columns[i]],
                      i + 1 < table->width ? table->separator : "\n");
}

static void add_values(Table *table, const int *values, const char *label, const char *note) {
    const char *cells[] = {[LABEL] = label, [NOTES] = note};
    for (size_t i = 0; i < FIELDS; i++)
        cells[i] = string_printf(table->text.arena, "%d", values[i]);
    add_row(table, cells);
}

// Returns whether it has a column of labels.
static bool add_header(Table *table, Random *random) {
    bool has_labels = random_one_in(random, 2);
    table->columns[0] = LABEL;
    random_order(random, table->columns + has_labels, FIELDS);
    table->width = FIELDS + (size_t)has_labels;
    if (random_one_in(random, 3))
        table->columns[table->width++] = NOTES;
    const char *const *names = PICK(random, NAMES);
    const char *unit = PICK(random, UNITS);
    const char *cells[] = {[LABEL] = "name", [NOTES] = "notes"};
    for (size_t i = 0; i < FIELDS; i++)
        cells[i] = string_printf(table->text.arena, "%s%s", names[i], unit);
    // With single spaces, four words that name no column are a plain title.
    do
        table->separator = PICK(random, SEPARATORS);
    while (strcmp(table->separator, " ") == 0 && table->width > FIELDS && names >= NAMES[6]);
    buffer_append_text(&table->text, PICK(random, TITLES));
    add_row(table, cells);
    return has_labels;
}

static void a_table_is_never_misread(void **state) {
    Random random = {105};
    Arena arena;
    size_t answered = 0;
    arena_init(&arena, &(Budget){.limit = SIZE_MAX / 2});
    for (int round = 0; round < ROUNDS; round++, arena_reset(&arena)) {
        Table table = {.text.arena = &arena};
        Buffer clean = {.arena = &arena};
        bool has_labels = add_header(&table, &random);
        const char *note = random_one_in(&random, 2) ? "" : "old";
        int sums[FIELDS] = {0};
        for (int row = random_between(&random, 1, MAX_ROWS); row > 0; row--) {
            int values[FIELDS] = {random_between(&random, 1, 9)};
            values[1] = random_between(&random, 10, 40);
            values[2] = random_between(&random, 10, 40);
            add_values(&table, values, string_printf(&arena, "%d", row), note);
            buffer_printf(&clean, "%d %d %d\n", values[0], values[1], values[2]);
            for (size_t i = 0; i < FIELDS; i++)
                sums[i] += values[i];
        }
        if (has_labels && random_one_in(&random, 3))
            add_values(&table, sums, PICK(&random, SUM_LABELS), "");
        const char *expected =
            string_of(&arena, span_of(post("/skyline/text", buffer_span(&clean).data)));
        const char *reply = post("/skyline/text", buffer_span(&table.text).data);
        answered += *reply != '{';
        if (*reply != '{' && strcmp(reply, expected) != 0)
            fail_msg("%s gave %s", table.text.data, reply);
    }
    assert_in_range(answered, ROUNDS / 20, ROUNDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_table_is_never_misread)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
