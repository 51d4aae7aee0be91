#include "unit.h"

#define CITY "1 11 5\\n2 6 7\\n9 6 12\\n"
#define DECK SAMPLE_LINE_1 "\\n" SAMPLE_LINE_2 "\\n"

// The input and the output are written as in a JSON string.
static const char *check(const char *problem, const char *input, const char *output) {
    char target[32];
    char body[2048];
    snprintf(target, sizeof target, "/%s/check", problem);
    snprintf(body, sizeof body, "{\"input\":\"%s\",\"output\":\"%s\"}", input, output);
    return post(target, body);
}

static void a_mark_and_crlf_are_undone(void **state) {
    assert_string_equal(
        check("xor", "4 6\\r\\n6 9\\r\\n", "\\uFEFF2\\r\\n15\\r\\n"),
        "{\"verdict\":\"accepted\",\"detail\":\"The output is exactly right.\",\"notes\":[]}\n");
}

static void the_first_difference_is_placed_in_the_given_output(void **state) {
    static const char *const ROWS[][3] = {
        {"2 \\n15\\n", "presentation_error",
         "1,\"column\":2,\"expected\":\"2\\n\",\"actual\":\"2 \\n\""},
        {"2\\n15", "presentation_error", "2,\"column\":3,\"expected\":\"15\\n\",\"actual\":\"15\""},
        {"2\\n15\\n\\n", "presentation_error",
         "3,\"column\":1,\"expected\":null,\"actual\":\"\\n\""},
        {"2 15\\n", "presentation_error",
         "1,\"column\":2,\"expected\":\"2\\n\",\"actual\":\"2 15\\n\""},
        {"2\\r15\\r", "presentation_error",
         "1,\"column\":2,\"expected\":\"2\\n\",\"actual\":\"2\\r15\\r\""},
        {"\\n2 \\n 16\\n", "wrong_answer",
         "3,\"column\":2,\"expected\":\"15\\n\",\"actual\":\" 16\\n\""},
        {"2\\n015\\n", "wrong_answer",
         "2,\"column\":1,\"expected\":\"15\\n\",\"actual\":\"015\\n\""},
        {"2\\n", "wrong_answer", "2,\"column\":1,\"expected\":\"15\\n\",\"actual\":null"},
        {"2", "wrong_answer", "2,\"column\":1,\"expected\":\"15\\n\",\"actual\":null"},
        {"", "wrong_answer", "1,\"column\":1,\"expected\":\"2\\n\",\"actual\":null"},
        {"2\\n15\\n0\\n", "wrong_answer", "3,\"column\":1,\"expected\":null,\"actual\":\"0\\n\""},
        {"2\\n15 0\\n", "wrong_answer",
         "2,\"column\":4,\"expected\":\"15\\n\",\"actual\":\"15 0\\n\""},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        const char *reply = check("xor", "4 6\\n6 9\\n", ROWS[i][0]);
        assert_holds(reply, ROWS[i][1]);
        assert_holds(reply, ROWS[i][2]);
    }
    assert_holds(check("skyline", "2 4 6", "2 4 6\\n"),
                 "\"line\":1,\"column\":7,\"expected\":\"2 4 6 0\\n\",\"actual\":\"2 4 6\\n\"");
}

static void a_long_line_is_shown_around_the_spot(void **state) {
    char output[1024];
    char shown[256];
    snprintf(output, sizeof output, "%*s7%*s", 400, "", 400, "");
    snprintf(shown, sizeof shown, "\"actual\":\"%*s7%*s\"", 100, "", 99, "");
    assert_holds(check("xor", "4 6", output), shown);
}

static void the_detail_names_the_input_line(void **state) {
    static const char *const ROWS[][4] = {
        {"xor", "# pairs\\n4 6\\n\\n6 9", "2 3",
         "Pair 2 (input line 4) is 6 xor 9 = 15; the output has 3."},
        {"xor", "4 6", "2 2", "= 2, the last answer; the output goes on with 2."},
        {"skyline", CITY, "1 11 5 0",
         "At x=5 the height is 6 (the building on line 2); the output has the height 0."},
        {"skyline", "100 10 200", "1 0",
         "at x=100, to 10 (the building on line 1); the output has x=1."},
        {"xor", "4 6", "2\\n2 s\\n", "the last answer; the output has an extra line, \\\"2 s\\\"."},
        {"accordion", DECK, "6 piles remaining: 40 8 1 1 1 1\\n1 pile",
         "is the last; the output has an extra line"},
        {"skyline", CITY, "1 11 5 6 7 6", "height is 0 (the building on line 2 ends there)"},
        {"skyline", CITY, "1 11 2 6", "At x=2 the height stays 11 (the building on line 1)."},
        {"skyline", CITY, "1 11 1 6", "Each x must be greater than the one before."},
        {"skyline", CITY, "1 11 5 6 7 0",
         "at x=9, to 6 (the building on line 3); the output ends before it."},
        {"skyline", CITY, "1 11 5 6 7 0 9 6 12 0 x",
         "ends at x=12 with the height 0 (the building on line 3"},
        {"skyline", "4 4 4", "4 0", "the skyline is empty; the output goes on with 4."},
        {"accordion", "Input\\n" DECK, "6 piles remaining: 40 9",
         "Deck 1 (input line 2) ends as 6 piles, and pile 2 holds 8 cards"},
        {"accordion", DECK DECK, "6 piles remaining: 40 8 1 1 1 1", "Deck 2 (input line 3)"},
        {"accordion", "#", "0 piles", "has no deck"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++)
        assert_holds(check(ROWS[i][0], ROWS[i][1], ROWS[i][2]), ROWS[i][3]);
}

static void a_known_mistake_is_named(void **state) {
    static const char *const ROWS[][4] = {
        {"xor", "4294967295 1", "-2", "signed"},
        {"xor", "4294967295 1", "4294967296", "carried"},
        {"xor", "4294967295 1", "0", "carried"},
        {"xor", "4 6", "6", "bitwise_or"},
        {"xor", "4 6\\n0 0\\n1 2", "2", "stops_at_zero"},
        {"skyline", CITY, "1 11 5 6 7 0 9 6 12", "missing_final_zero"},
        {"skyline", CITY, "1 11 5 6 7 0 9 6", "missing_final_zero"},
        {"skyline", CITY, "1 11 6 6 8 0 9 6 13 0", "inclusive_right"},
        {"skyline", "-2147483648 5 2147483647", "-2147483648 5 2147483648 0", "inclusive_right"},
        {"skyline", "1 5 2147483647\\n1 7 2147483646", "1 7 2147483647 5 2147483648 0",
         "inclusive_right"},
        {"skyline", CITY, "1 11 2 11 5 6 7 0 9 6 12 0", "repeated_height"},
        {"skyline", CITY, "1 5 2 7 6 5 11 0", "swapped_order"},
        {"skyline", "1 1 2\\n3 1 4", "1 1 4 0", "gap_lost"},
        {"skyline", "1 1 9\\n1 5 2\\n3 4 4\\n6 4 7", "1 5 2 4 4 1 6 4 7 1 9 0", "gap_lost"},
        {"skyline", "2 1 3", "1 0 2 1 3 0", "leading_ground"},
        {"skyline", "1 1 2\\n1 2 2", "1 1 1 2 2 0", "two_at_one_x"},
        {"skyline", "1 1 2\\n2 1 3", "1 1 2 0 2 1 3 0", "two_at_one_x"},
        {"skyline", "1 1 3\\n2 1 4", "1 1 3 1 4 0", "needless_point"},
        {"xor", "4 6\\n0 2147483648\\n1 1", "2", "signed_read"},
        {"xor", "0 2147483648\\n1 1", "2147483647 9", "signed_read"},
        {"xor", "4 6\\n6 9", "Enter:\\n2\\nEnter:\\n15\\n0.01 s", "extra_lines"},
        {"skyline", "1 1 2", "debug 1\\n1 1 2 0\\n", "extra_lines"},
        {"accordion", DECK, "6 piles remaining: 40 8 1 1 1 1\\nDone", "extra_lines"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        char mistake[64];
        snprintf(mistake, sizeof mistake, "\"mistake\":{\"code\":\"%s\"", ROWS[i][3]);
        assert_holds(check(ROWS[i][0], ROWS[i][1], ROWS[i][2]), mistake);
    }
}

static void each_departure_from_the_statement_is_noted_once_at_its_first_line(void **state) {
    static const char *const ROWS[][4] = {
        {"xor", "\\uFEFF4 6", "byte_order_mark", "1"},
        {"xor", "4 6\\n\\u001A", "ctrl_z", "2"},
        {"xor", "```\\n4 6\\n```", "fence", "1"},
        {"xor", "\\nInput\\n4 6", "title", "2"},
        {"xor", "4 6\\n# a, b", "comment", "2"},
        {"xor", "4 6\\n4,6\\n4;6", "separators", "2"},
        {"xor", "'4' '6'", "quotes", "1"},
        {"xor", "4\\u00A06", "no_break_space", "1"},
        {"xor", "4.0 6.0", "decimal_point", "1"},
        {"skyline", "1\\n1 2 3", "count_line", "1"},
        {"skyline", "1 2 3\\n1 2 10000\\n1 0 3", "value_range", "2"},
        {"skyline", "5 2 6\\n4 2 6\\n3 2 6", "unsorted", "2"},
        {"xor", "\\n4 6\\n\\n\\n6 9\\n\\n", "blank_line", "3"},
        {"xor", "4 6\\r\\n6 9\\r1 2", "carriage_return", "2"},
        {"xor", "4\\u30006", "no_break_space", "1"},
        {"skyline", "1 2 3\\n \\n2 2 3", "blank_line", "2"},
        {"skyline", "1 2 3\\n4 2 4", "no_width", "2"},
        {"skyline", "(1 2 3)", "separators", "1"},
        {"accordion", SAMPLE_LINE_1 "\\n\\n" SAMPLE_LINE_2 "\\n#", "blank_line", "2"},
        {"accordion", SAMPLE_LINE_1 "\\n " SAMPLE_LINE_2 "\\n#", "card_spacing", "2"},
        {"accordion",
         SAMPLE_LINE_1
         "\\n8C  7D 4C 4S 7S 9H 7C 5D 2S KD 2D QH JD 6D 9D JC 2C KH 3D QC 6C 9S KC 7H 9C 5C\\n#",
         "card_spacing", "2"},
        {"accordion", SAMPLE_LINE_1 "\\n" SAMPLE_LINE_2 "\\n #", "indented_terminator", "3"},
        {"accordion", SAMPLE_LINE_1 "\\n" SAMPLE_LINE_2 "\\n#end", "text_after_terminator", "3"},
        {"accordion", SAMPLE_LINE_1 "\\n" SAMPLE_LINE_2 "\\n#\\n\\nend", "text_after_terminator",
         "5"},
        {"accordion", DECK, "missing_terminator", "2"},
        {"accordion", SAMPLE_LINE_1 " " SAMPLE_LINE_2 "\\n#", "deck_layout", "1"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        char start[64];
        char end[32];
        snprintf(start, sizeof start, "\"notes\":[{\"code\":\"%s\"", ROWS[i][2]);
        snprintf(end, sizeof end, ",\"line\":%s}]", ROWS[i][3]);
        const char *reply = check(ROWS[i][0], ROWS[i][1], "");
        assert_holds(reply, start);
        assert_holds(reply, end);
        assert_null(strstr(reply, "},{"));
    }
}

static void a_blank_or_unknown_output_gets_no_mistake(void **state) {
    static const char *const ROWS[][3] = {
        {"xor", "4 6", "6 6"},
        {"xor", "0 0", ""},
        {"xor", "0 2147483648", " \\n"},
        {"xor", "4 6\\n0 2147483648", "3"},
        {"xor", "4 6\\n6 9", "15\\n2\\n"},
        {"xor", "4 6", "Answer: 2"},
        {"skyline", "1 1 2", "1 01 2 0"},
        {"skyline", "1 1 2\\n4 1 5", "1 1 5 0"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        const char *reply = check(ROWS[i][0], ROWS[i][1], ROWS[i][2]);
        assert_holds(reply, "wrong_answer");
        assert_null(strstr(reply, "\"mistake\""));
    }
}

static void both_excerpts_of_a_long_line_start_at_one_token(void **state) {
    char input[1024] = "";
    char output[1024] = "";
    for (int x = 1000; x < 1060; x++) {
        snprintf(strchr(input, 0), 20, "%d %d %d\\n", x, x, x + 1);
        if (x < 1050)
            snprintf(strchr(output, 0), 20, "%d %d ", x, x);
    }
    const char *reply = check("skyline", input, output);
    assert_holds(reply, "\"expected\":\"1040 1041 1041 ");
    assert_holds(reply, "\"actual\":\"1040 1041 1041 ");
}

static void an_extra_line_after_a_list_is_quoted_from_this_output(void **state) {
    assert_holds(post("/skyline/check?format=leetcode",
                      "{\"input\":\"[[2,6,7]]\",\"output\":\"[[2,7],[6,0]]\\n5 ms\"}"),
                 "the output has an extra line, \\\"5 ms\\\".\"");
}

static void any_other_order_is_noted(void **state) {
    static const char *const TARGETS[] = {"/skyline/check?order=lrh", "/skyline/check?order=rhl",
                                          "/skyline/check?order=hlr"};
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++)
        assert_holds(post(TARGETS[i], "{\"input\":\"2 2 2\",\"output\":\"\"}"), "column_order");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_and_crlf_are_undone),
        cmocka_unit_test(the_first_difference_is_placed_in_the_given_output),
        cmocka_unit_test(a_long_line_is_shown_around_the_spot),
        cmocka_unit_test(the_detail_names_the_input_line),
        cmocka_unit_test(a_known_mistake_is_named),
        cmocka_unit_test(each_departure_from_the_statement_is_noted_once_at_its_first_line),
        cmocka_unit_test(a_blank_or_unknown_output_gets_no_mistake),
        cmocka_unit_test(both_excerpts_of_a_long_line_start_at_one_token),
        cmocka_unit_test(an_extra_line_after_a_list_is_quoted_from_this_output),
        cmocka_unit_test(any_other_order_is_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
