// Judge text as people save it, and the forms that are too ambiguous to read.
#include "unit.h"

static void pairs_as_people_save_them(void **state) {
    static const Span BODIES[] = {
        BYTES("4 6\r\n6 9\r\n"),
        BYTES("4 6\r6 9\r"),
        BYTES("4 6\n6 9"),
        BYTES("\n \n4 6\n\n6 9\n\n"),
        BYTES("4 6\r\n6 9\r\n\x1A"),
        BYTES("4 6\n6 9\x1A\n"),
        BYTES("```text\n4 6\n6 9\n```\n"),
        BYTES("~~~\n4 6\n6 9\n~~~"),
        BYTES("  4 \t 6 \n\t6\t9\t\n"),
        BYTES("\u00A04\u00A0 6\u00A0\n6\u202F9\n"),
        BYTES("4,6\n6;9\n"),
        BYTES("\"4\", \"6\",,\n,,,\n'6';' 9 ';\"\";\n"),
        BYTES("\"4 6\"\n6 9,,\n"),
        BYTES("\"4\"\t\"6\"\n6 9\n"),
        BYTES("+4 006\n6.0 9.00\n"),
        BYTES("000000000000000000000004 6\n6 9.0000\n"),
        BYTES("Sample Input 1\n4 6\n6 9\n"),
        BYTES("sep=,\na,b\n4,6\n6,9\n"),
        BYTES("\"Pairs, week 3\",\n4,6\n6,9\n"),
        BYTES("\uC608\uC81C \uC785\uB825 1\n4 6\n6 9\n"),
        BYTES("#wow! 1\n#TODO! add more pairs\n4 6\n6 9\n"),
        BYTES("# 1 2\n4 6\n  #3 4\n6 9\n#"),
        BYTES("\xEF\xBB\xBF"
              "4 6\n6 9\n"),
        BYTES("\xFF\xFE"
              "4\0 \0"
              "6\0\r\0\n\0"
              "6\0\xA0\0"
              "9\0"),
        BYTES("\xFE\xFF"
              "\0"
              "4\0 \0"
              "6\0\n\0"
              "6\0 \0"
              "9\0\n"),
    };
    assert_all_give("/xor/text", BODIES, COUNT_OF(BODIES), "2\n15\n");
}

static void buildings_as_people_save_them(void **state) {
    static const Span BODIES[] = {
        BYTES("2\n1 11 5\n2 6 7\n"),
        BYTES("Sample Input 1\n2,,\n1,11,5\n2,6,7\n"),
        BYTES("The Skyline Problem\n1 11 5\n2 6 7\n"),
        BYTES("Test case #4\n1 11 5\n2 6 7\n"),
        BYTES("Input for today\n1 11 5\n2 6 7\n"),
        BYTES("left,height,right\n1,11,5\n2,6,7\n"),
        BYTES("\"Left\";\"Right\";\"Height\"\n1;5;11\n2;7;6\n"),
        BYTES("# H l R\n11 1 5\n6 2 7\n"),
        BYTES("r h l\n2\n5 11 1\n7 6 2\n"),
        BYTES("2 6 7\n# the tall one\n1 11 5\n# l h r\n"),
    };
    assert_all_give("/skyline/text", BODIES, COUNT_OF(BODIES), "1 11 5 6 7 0\n");
    assert_string_equal(post("/skyline/text?order=lrh", "l r h\n1 5 11\n"), "1 11 5 0\n");
    assert_string_equal(post("/skyline/text", "3 0 9\n4 4 4\n"), "\n");
}

static const char *sample_with(const char *separator) {
    static char text[512];
    char *out = text;
    for (const char *card = SAMPLE_DECK; *card; card += 3)
        out = stpcpy(mempcpy(out, card, 2), separator);
    return text;
}

static void decks_as_people_save_them(void **state) {
    static const Span BODIES[] = {
        BYTES(SAMPLE_DECK),
        BYTES(SAMPLE_LINE_1 " " SAMPLE_LINE_2 "\n#"),
        BYTES(SAMPLE_LINE_1 "\r\n\r\n" SAMPLE_LINE_2 " \r\n#\r\n"),
        BYTES("Decks as given\n" SAMPLE_DECK "# as\nSample Output\n" SAMPLE_PILES),
        BYTES("```\n" SAMPLE_DECK "#,,,\n```\n"),
        BYTES("qd Ad 8h 5S 3H 5H 10C 4D JH KS 6H 8S JS AC as 8D 2H QS 10s 3S AH 4H tH TD 3C "
              "6S\n" SAMPLE_LINE_2),
    };
    assert_all_give("/accordion/text", BODIES, COUNT_OF(BODIES), SAMPLE_PILES);
    static const char *const SEPARATORS[] = {"\n", ",", "; ", "\t", "\u00A0", ",\r"};
    for (size_t i = 0; i < COUNT_OF(SEPARATORS); i++)
        assert_string_equal(post("/accordion/text", sample_with(SEPARATORS[i])), SAMPLE_PILES);
    assert_string_equal(post("/accordion/text", "#\n"), "");
}

static void ambiguous_pairs(void **state) {
    static const Refused ROWS[] = {
        {"/xor/text", BYTES("4 66 91 2"), "invalid_text", 1, "--data-binary"},
        {"/xor/text", BYTES("4 6\n9\n"), "invalid_text", 2, "holds 1 number"},
        {"/xor/text", BYTES("2\n4 6\n6 9\n"), "invalid_text", 1, "holds 1 number"},
        {"/xor/text", BYTES("(4,6)\n"), "invalid_text", 1, "not a whole number"},
        {"/xor/text", BYTES("0x4 0x6\n"), "invalid_text", 1, "0x4"},
        {"/xor/text", BYTES("1,000 5\n"), "invalid_text", 1, "000 5"},
        {"/xor/text", BYTES("\"1,000\"\n"), "invalid_text", 1, "not a whole number"},
        {"/xor/text", BYTES("4,6\n#N/A,9\n"), "invalid_text", 2, "#N/A"},
        {"/xor/text", BYTES("#DIV/0!\t#REF!\n6\t9\n"), "invalid_text", 1, "#DIV/0!"},
        {"/xor/text", BYTES("4,,6\n"), "invalid_text", 1, "empty cell"},
        {"/xor/text", BYTES("4 6\r4.29E+09 1\r"), "invalid_text", 2, "exponent"},
        {"/xor/text", BYTES("4 6\r\n1.000 5\r\n"), "invalid_text", 2, "thousands"},
        {"/xor/text", BYTES("4 6\nOutput\n2\n"), "invalid_text", 2, "words after"},
        {"/xor/text", BYTES("Case 1: 4 6\n6 9\n"), "invalid_text", 1, "Case"},
        {"/xor/text", BYTES("a,4\n6,9\n"), "invalid_text", 1, "not a whole number"},
        {"/xor/text", BYTES("```4 6\n6 9\n"), "invalid_text", 1, "not a whole number"},
        {"/xor/text", BYTES("\uFF14 6\n6 9\n"), "invalid_text", 1, "not a whole number"},
        {"/xor/text", BYTES("4 6\n\u200B6 9\n"), "invalid_text", 2, "u200B"},
        {"/xor/text", BYTES("4 6\n\x1A\n6 9\n"), "invalid_text", 2, "u001A"},
        {"/xor/text",
         BYTES("4\xA0"
               "6\n"),
         "invalid_text", 1, "UTF-8"},
        {"/xor/text",
         BYTES("4\0 \0"
               "6\0"),
         "invalid_text", 1, "byte-order mark"},
        {"/xor/text",
         BYTES("\xFF\xFE"
               "4\0 \0"
               "6\0\n\0"
               "7"),
         "invalid_text", 2, "UTF-16"},
        {"/xor/text", BYTES("Sample Input\n\n"), "invalid_text", 1, "no pair"},
        {"/xor/text", BYTES("\n{\"a\":4,\"b\":6}"), "invalid_text", 2, "to /xor."},
        {"/xor/text", BYTES("4 6\n4294967296 1\n"), "out_of_range", 2, "4294967295"},
        {"/xor/text", BYTES("18446744073709551620 1\n"), "out_of_range", 1, "18446744073709551620"},
        {"/xor/text", BYTES("1 42949672950\n" PAIRS), "out_of_range", 1, "42949672950"},
        {"/xor/text", BYTES(PAIRS "4294967296 1\n" PAIRS), "out_of_range", 4, "4294967296"},
        {"/xor/text", BYTES("4 -1\n"), "out_of_range", 1, "\"column\":3"},
        {"/xor/text", BYTES("4.5 1\n"), "invalid_field", 1, "whole"},
    };
    assert_all_refused(ROWS, COUNT_OF(ROWS));
}

static void ambiguous_buildings(void **state) {
    static const Refused ROWS[] = {
        {"/skyline/text", BYTES("\n3\n1 2 3\n"), "invalid_text", 2, "count"},
        {"/skyline/text", BYTES("1\n1 2 3\n4 5 6\n"), "invalid_text", 1, "count"},
        {"/skyline/text", BYTES("1 2 3\n1\n"), "invalid_text", 2, "holds 1 number"},
        {"/skyline/text", BYTES("0\n"), "invalid_text", 1, "no building"},
        {"/skyline/text", BYTES("1,5;30\n"), "invalid_text", 1, "both commas and semicolons"},
        {"/skyline/text", BYTES("Li Ri Hi\n1 2 3\n"), "invalid_text", 1, "columns"},
        {"/skyline/text", BYTES("# x1 x2 h\n1 2 3\n"), "invalid_text", 1, "columns"},
        {"/skyline/text", BYTES("left x,right x,top\n1,2,3\n"), "invalid_text", 1, "columns"},
        {"/skyline/text", BYTES("l l h\n1 2 3\n"), "invalid_text", 1, "left height right"},
        {"/skyline/text", BYTES("l h r\nl r h\n1 2 3\n"), "invalid_text", 2, "header"},
        {"/skyline/text?order=lhr", BYTES("l r h\n1 2 3\n"), "invalid_text", 1, "order"},
        {"/skyline/text?order=lrh", BYTES("#l h r\n1 2 3\n"), "invalid_text", 1, "order"},
        {"/skyline/text", BYTES("1 2 3\n# l r h\n4 5 6\n"), "invalid_text", 2, "between"},
        {"/skyline/text", BYTES("1 2 3\nl h r\n4 5 6\n"), "invalid_text", 2, "words after"},
        {"/skyline/text", BYTES("1 2 3\n9 20 4\n"), "reversed_building", 2, "order"},
        {"/skyline/text", BYTES("1 -2 3\n"), "out_of_range", 1, "height"},
        {"/skyline/text", BYTES("1 2 2147483648\n"), "out_of_range", 1, "right"},
    };
    assert_all_refused(ROWS, COUNT_OF(ROWS));
}

static void ambiguous_decks(void **state) {
    static const char TARGET[] = "/accordion/text";
    static const Refused ROWS[] = {
        {TARGET, BYTES(SAMPLE_DECK "#\n" SAMPLE_DECK "#\n"), "invalid_text", 4, "joined"},
        {TARGET, BYTES(SAMPLE_DECK "#" SAMPLE_DECK), "invalid_text", 3, "joined"},
        {TARGET, BYTES("# my decks\nAS\n"), "invalid_text", 2, "joined"},
        {TARGET, BYTES(SAMPLE_DECK "Second deck\n" SAMPLE_DECK), "invalid_text", 3, "words after"},
        {TARGET, BYTES("1\n" SAMPLE_DECK), "invalid_text", 1, "no cards"},
        {TARGET, BYTES("Sample Input\n"), "invalid_text", 1, "no deck"},
        {TARGET, BYTES("{\"cards\":\"" SAMPLE_LINE_1 "\"}"), "invalid_text", 1, "to /accordion."},
        {TARGET, BYTES(SAMPLE_LINE_1 SAMPLE_LINE_2 "#"), "invalid_card", 1, "--data-binary"},
        {TARGET, BYTES("AS\n1X\n"), "invalid_card", 2, "1X"},
        {TARGET, BYTES("AS AS\nKD 2D ZZ\n"), "invalid_card", 2, "\"column\":7"},
        {TARGET, BYTES(SAMPLE_DECK "AS AS\n#\n"), "wrong_card_count", 3, "has 2 cards"},
        {TARGET, BYTES("AS\n" SAMPLE_DECK), "wrong_card_count", 1, "53 after"},
        {TARGET, BYTES(SAMPLE_LINE_1 " " SAMPLE_LINE_2 " " SAMPLE_DECK), "wrong_card_count", 1,
         "78"},
        {TARGET, BYTES(SAMPLE_LINE_1 "\n" SAMPLE_LINE_1 "\n#\n"), "duplicate_card", 2,
         "card 1 and card 27"},
    };
    assert_all_refused(ROWS, COUNT_OF(ROWS));
}

static void a_damaged_record_is_no_title(void **state) {
    static const char *const PAIR_LINES[] = {"NaN 6",     "O 6",  "ff 10", "-inf 6",   "N/A N/A",
                                             "null,null", "x4 6", "O O",   "\u041E 6", "A0 FF"};
    char body[64];
    for (size_t i = 0; i < COUNT_OF(PAIR_LINES); i++) {
        snprintf(body, sizeof body, "%s\n4 6\n", PAIR_LINES[i]);
        assert_all_refused(&(Refused){"/xor/text", span_of(body), "invalid_text", 1, "whole"}, 1);
    }
    static const Refused ROWS[] = {
        {"/skyline/text", BYTES("l 11 S\n2 7 6\n"), "invalid_text", 1, "whole"},
        {"/skyline/text?order=lhr", BYTES("NA 5 NA\n2 7 6\n"), "invalid_text", 1, "whole"},
    };
    assert_all_refused(ROWS, COUNT_OF(ROWS));
    static const Span TITLED[] = {BYTES("Example 1\n4 6\n"), BYTES("Entrada 1\n4 6\n"),
                                  BYTES("A B\n4 6\n"), BYTES("[my input]\n4\u30006\n")};
    assert_all_give("/xor/text", TITLED, COUNT_OF(TITLED), "2\n");
}

static void cities_as_courses_write_them(void **state) {
    static const Span BODIES[] = {
        BYTES("**My input**\n2 7 6\n4 9 8\n"),
        BYTES("[my input]\n2 7 6\n4 9 8\n"),
        BYTES("First Small Example:\n2 7 6\n4 9 8\n"),
        BYTES("My little city:\n2 7 6\n4 9 8\n"),
        BYTES("(2,7,6), (4,9,8)"),
        BYTES("Input\n( 2, 7, 6 ),\r\n(4 9 8).\n"),
        BYTES("(2,7,6)(2,7,6)(2,7,6)\n4 9 8\n4 9 8\n4 9 8\n4 9 8\n4 9 8\n4 9 8\n"),
        BYTES("\u30002\u20037\u20096\u205F\n4\u16809\u30008\n"),
    };
    assert_all_give("/skyline/text", BODIES, COUNT_OF(BODIES), "2 7 4 9 8 0\n");
    assert_string_equal(post("/skyline/text?order=hlr", "Any three words\n7, 2, 6\n9, 4, 8\n"),
                        "2 7 4 9 8 0\n");
    static const Refused ROWS[] = {
        {"/skyline/text", BYTES("(2,7,6), (4,9\n,8)\n"), "invalid_text", 1, "in brackets"},
        {"/skyline/text", BYTES("(2,7,6) 4 9 8\n"), "invalid_text", 1, "\"column\":9"},
        {"/skyline/text", BYTES("(2,7,6), (4,9)\n"), "invalid_text", 1, "2 numbers"},
        {"/skyline/text", BYTES("7, 2, 6\n9, 4, 8\n"), "reversed_building", 1, "order=hlr"},
        {"/skyline/text", BYTES("[my input]\n2 7\n"), "invalid_text", 2, "2 numbers"},
    };
    assert_all_refused(ROWS, COUNT_OF(ROWS));
}

static void a_heading_above_a_deck_and_a_mark_beside_it(void **state) {
    static const Span BODIES[] = {
        BYTES("## My deck\n" SAMPLE_DECK "#\n"),
        BYTES("# Week 3\n\n**My deck**\n" SAMPLE_DECK),
        BYTES(SAMPLE_LINE_1 " " SAMPLE_LINE_2 " #"),
        BYTES(SAMPLE_LINE_1 "\n" SAMPLE_LINE_2 " #end\n"),
    };
    assert_all_give("/accordion/text", BODIES, COUNT_OF(BODIES), SAMPLE_PILES);
    assert_string_equal(post("/accordion/text", "# no decks today\n"), "");
    static const Refused ROWS[] = {
        {"/accordion/text", BYTES(SAMPLE_LINE_1 " #\n" SAMPLE_LINE_2), "wrong_card_count", 1, "26"},
        {"/accordion/text", BYTES(SAMPLE_DECK "## Next\n" SAMPLE_DECK), "invalid_text", 4,
         "joined"},
        {"/accordion/text", BYTES("#\n" SAMPLE_DECK), "invalid_text", 2, "joined"},
    };
    assert_all_refused(ROWS, COUNT_OF(ROWS));
}

static void a_line_with_two_numbers_is_no_title(void **state) {
    assert_all_refused(&(Refused){"/xor/text", BYTES("pair 4 6\n6 9\n"), "invalid_text", 1, "pair"},
                       1);
}

static void a_copy_of_leetcodes_page_gives_its_list(void **state) {
    static const char TARGET[] = "/skyline/text?format=leetcode";
    static const Span BODIES[] = {
        BYTES("Wrong Answer\r\n3 / 42 testcases passed\r\nInput\r\nbuildings "
              "=\r\n[[2,9,10]]\r\nOutput\r\n[[2,10]]\r\n"),
        BYTES("Example 1:\n\nInput: buildings = [[2,9,10]]\nOutput: [[2,10],[9,0]]\nThe buildings "
              "are shown."),
    };
    assert_all_give(TARGET, BODIES, COUNT_OF(BODIES), "[[2,10],[9,0]]\n");
    assert_holds(post("/skyline/batch?format=leetcode",
                      "{\"input\":\"Input\\nbuildings =\\n[[2,9,10]]\\n\\nOutput\\n[]\"}"),
                 "\"skipped_lines\":[1,5,6]");
    static const Refused ROWS[] = {
        {TARGET, BYTES("buildings = [[2,9,10]]\nx\nbuildings = [[1,2,3]]"), "invalid_text", 3,
         "two lists"},
        {TARGET, BYTES("buildings = [[2,9,10]],[3,7,15]]"), "invalid_text", 1, "nothing more"},
        {TARGET, BYTES("[[2,9,10]]\nOutput"), "invalid_text", 2, "nothing more"},
        {TARGET, BYTES("[[2,9,10]\n"), "invalid_text", 1, "\"column\":10"},
    };
    assert_all_refused(ROWS, COUNT_OF(ROWS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_as_people_save_them),
        cmocka_unit_test(buildings_as_people_save_them),
        cmocka_unit_test(decks_as_people_save_them),
        cmocka_unit_test(ambiguous_pairs),
        cmocka_unit_test(a_copy_of_leetcodes_page_gives_its_list),
        cmocka_unit_test(ambiguous_buildings),
        cmocka_unit_test(ambiguous_decks),
        cmocka_unit_test(a_line_with_two_numbers_is_no_title),
        cmocka_unit_test(a_damaged_record_is_no_title),
        cmocka_unit_test(cities_as_courses_write_them),
        cmocka_unit_test(a_heading_above_a_deck_and_a_mark_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
