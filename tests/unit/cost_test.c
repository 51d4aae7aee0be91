// Which requests are left to a worker, and what a request holds afterwards.
#include "unit.h"

enum { KIBI = 1024 };

static char body[128 * KIBI];

// `middle` is repeated up to about `size` bytes.
static Span body_of(const char *start, const char *middle, size_t size, const char *end) {
    char *out = stpcpy(body, start);
    while (out < body + size)
        out = stpcpy(out, middle);
    return span_between(body, stpcpy(out, end));
}

static bool is_light(const char *target, const char *type, Span bytes) {
    Request request;
    client_admit(&request, bytes.size > 0 ? "POST" : "GET", span_of(target), type, bytes);
    bool result = request_cost(&request) <= HEAVY_WORK;
    request_answer(&request);
    assert_int_equal(request.reply.status, 200);
    request_finish(&request);
    return result;
}

static void each_route_weighs_its_bytes(void **state) {
    static const struct {
        const char *target;
        const char *start, *middle, *end;
        size_t most_kibi;
    } ROWS[] = {
        {"/xor/text", "", "4 6\n", "", 8},
        {"/xor/text", "", "4, 6\n", "", 8},
        {"/accordion/text", "", SAMPLE_LINE_1 " " SAMPLE_LINE_2 "\n", "", 8},
        {"/skyline/text?format=leetcode", "[", "[1,2,3],", "[1,2,3]]", 8},
        {"/skyline", "{\"buildings\":[", "[1,2,3],", "[1,2,3]]}", 20},
        {"/xor/batch", "{\"input\":\"", "4 6\\n", "\"}", 8},
        {"/xor/check", "{\"output\":\"\",\"input\":\"", "4 6\\n", "\"}", 5},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++)
        for (size_t kibi = ROWS[i].most_kibi - 1; kibi <= ROWS[i].most_kibi + 1; kibi += 2)
            assert_int_equal(
                is_light(ROWS[i].target, NULL,
                         body_of(ROWS[i].start, ROWS[i].middle, kibi * KIBI, ROWS[i].end)),
                kibi < ROWS[i].most_kibi);
}

static void a_form_weighs_as_its_parts_do(void **state) {
    const char *type = "multipart/form-data; boundary=b";
    assert_true(is_light("/xor/text", type, body_of("--b\n\n", "4 6\n", 7000, "\n--b--")));
    assert_false(is_light("/xor/text", type, body_of("--b\n\n", "4 6\n", 9000, "\n--b--")));
}

static void work_with_no_body_is_weighed_too(void **state) {
    assert_true(is_light("/accordion/generate", NULL, span_of("")));
    assert_false(is_light("/accordion/generate?count=20", NULL, span_of("")));
    assert_false(is_light("/xor/generate?shape=worst", NULL, span_of("")));
    assert_false(is_light("/xor/tests.zip", NULL, span_of("")));
}

static void an_answered_call_holds_only_its_reply(void **state) {
    Request request;
    client_request(&request, "POST", span_of("/skyline/text"), NULL,
                   body_of("", "1 2 3\n", 120000, ""));
    assert_string_equal(request.reply.body.data, "1 2 3 0\n");
    assert_in_range(request.arena.charged, 0, 32 * KIBI);
    request_finish(&request);
}

// A reader that looked at the rest of the line for each building would need hours.
static void many_buildings_before_many_spaces_are_answered(void **state) {
    enum { BUILDINGS = 250000, SPACES = 2000000 };
    static char line[BUILDINGS * sizeof "(1,2,3)," + SPACES];

    char *end = line;
    for (size_t i = 0; i < BUILDINGS; i++)
        end = stpcpy(end, "(1,2,3),");
    memset(end, ' ', SPACES);

    assert_string_equal(post("/skyline/text", line), "1 2 3 0\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_route_weighs_its_bytes),
        cmocka_unit_test(a_form_weighs_as_its_parts_do),
        cmocka_unit_test(work_with_no_body_is_weighed_too),
        cmocka_unit_test(an_answered_call_holds_only_its_reply),
        cmocka_unit_test(many_buildings_before_many_spaces_are_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
