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
static const char *const EDGE_NAMES[][FIELDS] = {
    {"xmin", "height", "xmax"}, {"X min", "Height", "X max"}, {"x0", "h", "x1"}};
static const char *const UNITS[] = {"", "", " (m)"};
static const char *const SEPARATORS[] = {",", ";", "\t", "  ", ", ", " "};
static const char *const TITLES[] = {"",
                                     "",
                                     "Sample Input\n",
                                     "# my city\n",
                                     "# sorted left-right, height in m\n",
                                     "# by height, left and right\n"};
static const char *const NOTE_CELLS[] = {"", "old", "50"};
static const char *const SUM_LABELS[] = {"Total", "Grand Total",  "Sum",
                                         "Summe", "\u5408\u8A08", ""};

typedef struct {
    uint8_t columns[FIELDS + 2];
    size_t width;
    int rows;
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
    bool are_edges = random_one_in(random, 4);
    const char *const *names = are_edges ? PICK(random, EDGE_NAMES) : PICK(random, NAMES);
    const char *unit = PICK(random, UNITS);
    const char *cells[] = {[LABEL] = "name", [NOTES] = "notes"};
    for (size_t i = 0; i < FIELDS; i++)
        cells[i] = string_printf(table->text.arena, "%s%s", names[i], unit);
    // With single spaces, four words that name no column are a plain title.
    do
        table->separator = PICK(random, SEPARATORS);
    while (strcmp(table->separator, " ") == 0 && table->width > FIELDS && !are_edges &&
           names >= NAMES[6]);
    if (strlen(table->separator) == 1 && *table->separator != ' ' && random_one_in(random, 2))
        cells[LABEL] = *table->separator == ',' ? "name; full" : "name, full";
    buffer_append_text(&table->text, PICK(random, TITLES));
    if (are_edges && random_one_in(random, 2))
        buffer_append_text(&table->text, "# columns: ");
    add_row(table, cells);
    return has_labels;
}

// Without labels, an empty row sets them apart.
static void add_sums(Table *table, Random *random, const int *sums, bool has_labels) {
    if (!random_one_in(random, 3))
        return;
    if (!has_labels)
        add_row(table, (const char *const[]){"", "", "", "", ""});
    add_values(table, sums, PICK(random, SUM_LABELS), "");
    if (table->rows > 1 && random_one_in(random, 2))
        add_values(table, (const int[]){sums[0] / 2, sums[1] / 2, sums[2] / 2}, "Average", "");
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
        const char *note = PICK(&random, NOTE_CELLS);
        int sums[FIELDS] = {0};
        for (int row = table.rows = random_between(&random, 1, MAX_ROWS); row > 0; row--) {
            int values[FIELDS] = {random_between(&random, 1, 9)};
            values[1] = random_between(&random, 10, 40);
            values[2] = random_between(&random, 10, 40);
            const char *labels[] = {string_printf(&arena, "\"Smith%s%d\"", table.separator, row),
                                    *table.separator == ';' ? "1,5" : "1;5", "1", "2", "3"};
            add_values(&table, values, PICK(&random, labels), note);
            buffer_printf(&clean, "%d %d %d\n", values[0], values[1], values[2]);
            for (size_t i = 0; i < FIELDS; i++)
                sums[i] += values[i];
        }
        add_sums(&table, &random, sums, has_labels);
        const char *expected =
            string_of(&arena, span_of(post("/skyline/text", buffer_span(&clean).data)));
        const char *reply = post("/skyline/text", buffer_span(&table.text).data);
        answered += *reply != '{';
        if (*reply != '{' && strcmp(reply, expected) != 0)
            fail_msg("%s gave %s", table.text.data, reply);
    }
    assert_in_range(answered, ROUNDS / 20, ROUNDS);
}

static void a_header_states_the_order_whatever_stands_around_it(void **state) {
    static const Span BODIES[] = {
        BYTES("# columns: left right height\n2 6 7\n4 8 9\n"),
        BYTES("Buildings: (L, R, H) [in m]\n2 6 7\n4 8 9\n"),
        BYTES("**left, right, height**\n2 6 7\n4 8 9\n"),
        BYTES("My small town\n| left | right | height |\n2 6 7\n# l r h\n4 8 9\n"),
        BYTES("id,left,right,height\n1,2,6,7\n2,4,8,9\n"),
        BYTES(",left,right,height\n0,2,6,7\n1,4,8,9\n"),
        BYTES("height;name;left;right;note\n7;Town hall;2;6;\n9;Mill;4;8;old\n"),
        BYTES(
            "name,floors,left,right,height,note\nHall,3,2,6,7,old\n\"A, \"\"B\"\", C\",4,4,8,9,\n"),
        BYTES("name;left;right;height\n\"Hall, old\";2;6;7\n\"Mill; new\";4;8;9\n"),
        BYTES("name;area;left;right;height\nHall, old;3,5;2;6;7\nMill;1,25;4;8;9\n"),
        BYTES("name,left,right,height,note\nHall; old,2,6,7,a;b\nMill,4,8,9\n"),
        BYTES("Area (net, m2);left;right;height;floors\n1;2;6;7;3\n2;4;8;9;4\n"),
        BYTES("name; full,left,right,height,floors\nHall,2,6,7,3\nMill,4,8,9,4\n"),
        BYTES("# both end at x=10\n2 7 6\n4 9 8\n"),
        BYTES("left,right,height,note\n2,6,7,\"Total\nof \"\"two\"\"\"\n4,8,9,Sum\n"),
        BYTES("Left (x)\tRight (x)\tHeight (y)\n2\t6\t7\n4\t8\t9\n"),
        BYTES("Left (m)   Right (m)   Height (m)\n2 6 7\n4 8 9\n"),
        BYTES("# they are sorted by height\n2 7 6\n4 9 8\n"),
    };
    assert_all_give("/skyline/text", BODIES, COUNT_OF(BODIES), "2 7 4 9 8 0\n");
    static const Refused ROWS[] = {
        {"/skyline/text?order=lhr", BYTES("# columns: left right height\n2 6 7\n"), "invalid_text",
         1, "order"},
        {"/skyline/text?order=lhr", BYTES("left,id,right,height\n2,1,6,7\n"), "invalid_text", 1,
         "order"},
        {"/skyline/text", BYTES("id l r h\n1 2 6 7\n4 8 9\n" PAIRS PAIRS), "invalid_text", 3,
         "only 3 cells"},
        {"/skyline/text", BYTES("l\tr\th\tnote\n2\t6\t7\t\"\n4\t8\t9\t\"\n"), "invalid_text", 2,
         "double quote"},
        {"/skyline/text", BYTES("name,l,r,h\nHall,2,6,7\nA,1,4,8,9\n"), "invalid_text", 3,
         "more cells"},
        {"/skyline/text", BYTES("name;l;r;h\nHall;2;6,5;7\n"), "invalid_text", 2, "6,5"},
        {"/skyline/text", BYTES("name;l;r;h\nHall;2;6,5\n"), "invalid_text", 2, "only 3 cells"},
        {"/skyline/text", BYTES("# columns: l r h\n1 2 6 7\n"), "invalid_text", 2, "4 numbers"},
        {"/skyline/text", BYTES("left right height: 2 6 7\n4 8 9\n"), "invalid_text", 1, "left"},
        {"/skyline/text", BYTES("Li Ri Hi:\n2 6 7\n"), "invalid_text", 1, "columns"},
        {"/skyline/text", BYTES("start end height:\n2 6 7\n"), "invalid_text", 1, "columns"},
    };
    assert_all_refused(ROWS, COUNT_OF(ROWS));
}

static void under_a_header_with_tabs_a_tab_separates_cells(void **state) {
    static const Span BODIES[] = {
        BYTES("id\tleft\tright\theight\tfloors\n1\t2\t6\t7\t3\n\t4\t8\t9\t4\n"),
        BYTES("name\tleft\tright\theight\nCity Hall\t2\t6\t7\nMill; old, red\t4\t8\t9\n"),
        BYTES("\tleft\tright\theight\n0\t2\t6\t7\n1\t4\t8\t9\n"),
        BYTES("#\tleft\tright\theight\n1\t2\t6\t7\n\t4\t8\t9\n"),
        BYTES("left,\tright,\theight\n2,\t6,\t7\n4,\t8,\t9\n"),
        BYTES("left\theight\tright\n2\t7\t6\t\n\t\t\n4 9 8\n"),
        BYTES("2\t\t7\t6\n\t4\t9\t8\n"),
        BYTES("My town\t\t\n2\t\t7\t6\n4\t9\t8\n"),
    };
    assert_all_give("/skyline/text", BODIES, COUNT_OF(BODIES), "2 7 4 9 8 0\n");
    static const Refused ROWS[] = {
        {"/skyline/text", BYTES("left\tright\theight\tfloors\n2\t6\t7\t3\n4\t\t9\t5\n"),
         "invalid_text", 3, "\"column\":3"},
        {"/skyline/text", BYTES("name\tleft\tright\theight\nMill\t2\t6\t7\nTotal\t2\t6\t7\n"),
         "invalid_text", 3, "row of sums"},
        {"/skyline/text", BYTES("left edge\tright edge\troof height\n2\t6\t7\n4\t8\t9\n"),
         "invalid_text", 1, "columns"},
        {"/xor/text", BYTES("a\tb\n\t4\t6\n"), "invalid_text", 2, "empty cell"},
    };
    assert_all_refused(ROWS, COUNT_OF(ROWS));
}

static void a_spreadsheet_error_in_any_language_is_no_comment(void **state) {
    static const Refused ROWS[] = {
        {"/skyline/text", BYTES("2;7;6\n#NV;9;8\n"), "invalid_text", 2, "#NV"},
        {"/skyline/text", BYTES("2,7,6\n\"#\u041D/\u0414\",9,8\n"), "invalid_text", 2,
         "spreadsheet"},
        {"/skyline/text", BYTES("l;r;h;note\n#NV;6;7;x\n4;8;9;y\n"), "invalid_text", 2, "#NV"},
        {"/xor/text", BYTES("4\t6\n#####\t9\n"), "invalid_text", 2, "#####"},
        {"/xor/text", BYTES("#NV\t#NV\n4\t6\n"), "invalid_text", 1, "#NV"},
    };
    assert_all_refused(ROWS, COUNT_OF(ROWS));
    static const Span COMMENTED[] = {BYTES("#4 6\n4 6\n"), BYTES("# 4 6\n4 6\n"),
                                     BYTES("# 4,6\n4 6\n"), BYTES("#a,b\n4,6\n")};
    assert_all_give("/xor/text", COMMENTED, COUNT_OF(COMMENTED), "2\n");
}

static void a_line_that_may_name_the_columns_needs_an_order(void **state) {
    static const char *const TEXTS[] = {"# as left, height, right in m\n2 9 10\n3 7 15\n",
                                        "Left edge  Right edge  Height\n2 9 10\n3 7 15\n",
                                        "start,end,height,notes\n2,9,10,\n3,7,15,\n",
                                        "# sorted left to right by height\n2 9 10\n3 7 15\n",
                                        "# columns: xmin xmax height\n2 9 10\n3 7 15\n",
                                        "X min X max Height\n2 9 10\n3 7 15\n",
                                        "# x1 x2 roof (m) ok\n2 9 10\n3 7 15\n",
                                        "# sorted left-right, height in m\n2 9 10\n3 7 15\n",
                                        "# sorted by left, right and height\n2 9 10\n3 7 15\n",
                                        "Von (m) Bis (m) Hoch (m)\n2 9 10\n3 7 15\n",
                                        "Test von\tTest bis\tTest hoch\n2\t9\t10\n3\t7\t15\n"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_holds(post("/skyline/text", TEXTS[i]), "\"remedy\":{\"parameter\":\"order\"");
        assert_string_equal(post("/skyline/text?order=lrh", TEXTS[i]), "2 10 3 15 7 10 9 0\n");
    }
}

static void a_row_of_sums_is_refused_whatever_its_label(void **state) {
    static const char *const LABELS[] = {"Grand Total", "Sum", "Summe", ""};
    char body[128];
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        snprintf(body, sizeof body, "name,left,height,right\nA,1,11,5\nB,2,6,7\n%s,3,17,12\n",
                 LABELS[i]);
        assert_all_refused(&(Refused){"/skyline/text", span_of(body), "invalid_text", 4, "sums"},
                           1);
    }
    static const Refused ROWS[] = {
        {"/skyline/text", BYTES("left,height,right\n2,10,19\n4,20,31\n,,\n6,30,50\n"),
         "invalid_text", 5, "sums"},
        {"/skyline/text",
         BYTES("name,l,h,r\nZ,1,1,2\nA,2,10,19\nB,4,20,31\nSum,6,30,50\nAverage,3,15,25\n"),
         "invalid_text", 5, "sums"},
        {"/skyline/text",
         BYTES("name,l,h,r\nA,2,10,19\nB,5,20,31\nSum,7,30,50\nAverage,3.5,15,25\n"),
         "invalid_text", 4, "sums"},
        {"/skyline/text", BYTES("name,l,h,r\nA,2,10,19\nB,4,20,31\nAverage,3,15,25\n"),
         "invalid_text", 4, "averages"},
    };
    assert_all_refused(ROWS, COUNT_OF(ROWS));
    assert_string_equal(post("/skyline/text", "1 1 2\n1 1 2\n\n2 2 4\n"), "1 1 2 2 4 0\n");
    assert_string_equal(post("/skyline/text", "left,height,right\n1,1,2\n1,1,2\n2,2,4\n"),
                        "1 1 2 2 4 0\n");
    assert_string_equal(post("/skyline/text", "id,left,height,right\n1,1,1,2\n2,1,1,2\n"),
                        "1 1 2 0\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_is_never_misread),
        cmocka_unit_test(a_header_states_the_order_whatever_stands_around_it),
        cmocka_unit_test(under_a_header_with_tabs_a_tab_separates_cells),
        cmocka_unit_test(a_spreadsheet_error_in_any_language_is_no_comment),
        cmocka_unit_test(a_line_that_may_name_the_columns_needs_an_order),
        cmocka_unit_test(a_row_of_sums_is_refused_whatever_its_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
