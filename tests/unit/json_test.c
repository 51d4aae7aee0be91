#include "unit.h"

#include "codec/json/memory.h"

#define ZEROS "0000000000000000000000000000000000000000000000000000000000000000000000"

static const char *post_number(const char *number) {
    char body[256];
    snprintf(body, sizeof body, "{\"a\":%s,\"b\":0}", number);
    return post("/xor", body);
}

static void a_whole_number_is_read_however_it_is_spelled(void **state) {
    static const char *const ROWS[][2] = {
        {"4.0", "4"},
        {"4e0", "4"},
        {"40E-1", "4"},
        {"0.4e+1", "4"},
        {"-0", "0"},
        {"-0.0e-999", "0"},
        {"4." ZEROS, "4"},
        {"4" ZEROS "e-70", "4"},
        {"0." ZEROS "4e71", "4"},
        {"4e" ZEROS "1", "40"},
        {"4.294967295e9", "4294967295"},
        {"1.25e9", "1250000000"},
        {"0e99999999999999999999", "0"},
        {"42949672.9500000000e2", "4294967295"},
        {"1000.0000000000000", "1000"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        char expected[64];
        snprintf(expected, sizeof expected, "{\"result\":%s}\n", ROWS[i][1]);
        assert_string_equal(post_number(ROWS[i][0]), expected);
    }
}

static void a_fraction_is_refused_even_where_a_double_loses_it(void **state) {
    static const char *const ROWS[] = {"1.5",
                                       "4294967295.0000001",
                                       "1e-400",
                                       "-1e-400",
                                       "4." ZEROS "1",
                                       "0.99999999999999999",
                                       "1e-99999999999999999999",
                                       "15e-1"};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        const char *reply = post_number(ROWS[i]);
        assert_holds(reply, "\"code\":\"invalid_field\"");
        assert_holds(reply, "\"pointer\":\"/a\"");
    }
}

static void a_number_out_of_range_is_never_wrapped(void **state) {
    static const char *const ROWS[] = {"4294967296",
                                       "-1",
                                       "1e400",
                                       "-1e400",
                                       ("1" ZEROS),
                                       "1.5e10",
                                       "18446744073709551620",
                                       "1e99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++)
        assert_holds(post_number(ROWS[i]), "\"code\":\"out_of_range\"");
}

static void what_cjson_would_let_through_is_refused_at_its_place(void **state) {
    static const struct {
        Span body;
        const char *place;
    } ROWS[] = {
        {BYTES("{\"a\":01}"), "\"line\":1,\"column\":6"},
        {BYTES("{\"a\":1.}"), "\"line\":1,\"column\":8"},
        {BYTES("{\"a\":-.5}"), "\"line\":1,\"column\":7"},
        {BYTES("{}x"), "\"line\":1,\"column\":3"},
        {BYTES("{}\0"), "\"line\":1,\"column\":3"},
        {BYTES("{\f}"), "\"line\":1,\"column\":2"},
        {BYTES("{\"a\\u0000x\":1}"), "\"line\":1,\"column\":4"},
        {BYTES("{\"a\0x\":1}"), "\"line\":1,\"column\":4"},
        {BYTES("[\"\\uZZZZ\"]"), "\"line\":1,\"column\":3"},
        {BYTES("[\"\\uD800x\"]"), "\"line\":1,\"column\":3"},
        {BYTES("[\"\xC3\x28\"]"), "\"line\":1,\"column\":3"},
        {BYTES("[\"\u00E9\u00E9\",]"), "\"line\":1,\"column\":7"},
        {BYTES("{\r\n\"a\":4,\r\n\"b\":6,\r\n}"), "\"line\":4,\"column\":1"},
        {BYTES("\xEF\xBB\xBF\xEF\xBB\xBF{}"), "\"line\":1,\"column\":1"},
        {BYTES("[\"\\"), "\"line\":1,\"column\":3"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        const char *reply = post_bytes("/xor", ROWS[i].body);
        assert_holds(reply, "\"code\":\"invalid_json\"");
        assert_holds(reply, ROWS[i].place);
    }
}

static const char *post_nested(size_t depth) {
    char body[80] = {0};
    memset(body, '[', depth);
    memset(body + depth, ']', depth);
    return post("/xor", body);
}

static void nesting_stops_past_32(void **state) {
    assert_holds(post_nested(32), "\"code\":\"invalid_field\"");
    assert_holds(post_nested(33), "\"code\":\"invalid_json\"");
}

static void a_field_error_points_at_its_field(void **state) {
    static const char *const ROWS[][3] = {
        {"/xor", "[]", ""},
        {"/xor", "{\"a\":4}", "/b"},
        {"/xor", "{\"a\":4,\"b\":\"6\"}", "/b"},
        {"/xor", "{\"a\":true,\"b\":6}", "/a"},
        {"/xor", "{\"A\":4,\"b\":6}", "/A"},
        {"/xor", "{\"a\":4,\"b\":6,\"a\":4}", "/a"},
        {"/xor", "{\"x/~y\":4}", "/x~1~0y"},
        {"/xor/batch", "{}", "/cases"},
        {"/xor/batch", "{\"cases\":[],\"input\":\"4 6\"}", "/input"},
        {"/xor/batch", "{\"cases\":[{\"a\":1,\"b\":2},{\"a\":1,\"b\":null}]}", "/cases/1/b"},
        {"/xor/check", "{\"input\":\"4 6\"}", "/output"},
        {"/skyline", "{\"buildings\":[],\"order\":\"lrh\"}", "/order"},
        {"/skyline", "{\"buildings\":{}}", "/buildings"},
        {"/skyline", "{\"buildings\":[[1,2,3],[1,2]]}", "/buildings/1"},
        {"/skyline", "{\"buildings\":[[1,2,3.5]]}", "/buildings/0/2"},
        {"/skyline", "{\"buildings\":[{\"left\":1,\"right\":2}]}", "/buildings/0/height"},
        {"/accordion", "{\"cards\":[\"AS\",7]}", "/cards/1"},
        {"/accordion", "{\"cards\":7}", "/cards"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        char pointer[64];
        snprintf(pointer, sizeof pointer, "\"pointer\":\"%s\"", ROWS[i][2]);
        const char *reply = post(ROWS[i][0], ROWS[i][1]);
        assert_holds(reply, "\"code\":\"invalid_field\"");
        assert_holds(reply, pointer);
    }
}

static void the_longest_error_needs_nothing_of_the_budget(void **state) {
    Error error = {.code = ERROR_INVALID_FIELD, .place = {1, 1}, .has_pointer = true};
    memset(error.detail, '"', sizeof error.detail - 1);
    memset(error.pointer, '\1', sizeof error.pointer - 1);
    Request request;
    request_init(&request, client_service());
    request.method = "POST";
    request_refuse(&request, &error);
    assert_int_equal(request.reply.status, 422);
    assert_int_equal(request.arena.charged, 0);
    request_finish(&request);
}

static void a_wide_field_states_the_ceiling_of_json(void **state) {
    Arena arena;
    arena_init(&arena, &client_service()->budget);
    json_use_arena(&arena);
    Error error = {0};
    JsonValue root;
    int64_t value;
    assert_true(json_parse(span_of("1000000000000000"), 1, &root, &error));
    assert_false(json_read_integer(&root, &(Field){"n", 0, INT64_MAX}, &value, &error));
    assert_holds(error.detail, "from 0 to 999999999999999.");
    arena_reset(&arena);
}

// White space makes a container long, so that it is parsed a child at a time.
static const char *with_long_containers(const char *body, size_t count) {
    static char long_body[64 * 1024];
    char *out = long_body;
    for (; *body; body++) {
        *out++ = *body;
        if ((*body == '[' || *body == '{') && count > 0) {
            out = (char *)memset(out, ' ', 2100) + 2100;
            count--;
        }
    }
    *out = '\0';
    return long_body;
}

static void a_long_container_gives_the_same_replies_and_pointers(void **state) {
    static const char *const ROWS[][2] = {
        {"/skyline", "{\"buildings\":[[2,6,7],{\"right\":5,\"left\":1,\"height\":11}]}"},
        {"/skyline", "{\"buildings\":[]}"},
        {"/skyline", "{}"},
        {"/skyline", "{\"buildings\":[[2,6,7],[9,20,4],[1,2]]}"},
        {"/skyline", "{\"buildings\":[[2,6,7],[1,2.0000000000000000001,3]]}"},
        {"/skyline", "{\"buildings\":[[2,6,7],\"]\\\",\",true]}"},
        {"/skyline", "{\"buildings\":[[1,2,3,4]],\"\\u0062uildings\":null}"},
        {"/skyline/batch", "{\"cases\":[{\"buildings\":[[1,2,3]]},{\"a/b\":[{}]}]}"},
        {"/xor/batch", "{\"cases\":[{\"a\":4 ,\"b\":6\n},{\"b\":1e0,\"a\":0}]}"},
        {"/xor/batch", "{\"input\":\"4 6\\n\",\"cases\":7}"},
        {"/accordion", "{\"cards\":[\"AS\",\"2S\",\"1X\"]}"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        char whole[1024];
        snprintf(whole, sizeof whole, "%s", post(ROWS[i][0], ROWS[i][1]));
        for (size_t count = 1; count <= 6; count++)
            assert_string_equal(post(ROWS[i][0], with_long_containers(ROWS[i][1], count)), whole);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_number_is_read_however_it_is_spelled),
        cmocka_unit_test(a_fraction_is_refused_even_where_a_double_loses_it),
        cmocka_unit_test(a_number_out_of_range_is_never_wrapped),
        cmocka_unit_test(what_cjson_would_let_through_is_refused_at_its_place),
        cmocka_unit_test(nesting_stops_past_32),
        cmocka_unit_test(a_field_error_points_at_its_field),
        cmocka_unit_test(the_longest_error_needs_nothing_of_the_budget),
        cmocka_unit_test(a_wide_field_states_the_ceiling_of_json),
        cmocka_unit_test(a_long_container_gives_the_same_replies_and_pointers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
