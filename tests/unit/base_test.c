#include "unit.h"

#include "base/block.h"
#include "base/decimal.h"
#include "base/utf8.h"

#include <inttypes.h>

#define KIBI ((size_t)1024)

static void large_requests_leave_a_share_for_small_ones(void **state) {
    Budget budget = {.limit = 8192 * KIBI};
    Arena first;
    Arena second;
    Arena small;
    arena_init(&first, &budget);
    arena_init(&second, &budget);
    arena_init(&small, &budget);
    assert_non_null(arena_alloc(&first, 7168 * KIBI));
    assert_null(arena_alloc(&second, 512 * KIBI));
    assert_int_equal(second.failure, ARENA_BUDGET_BUSY);
    assert_non_null(arena_alloc(&small, 128 * KIBI));
    assert_null(arena_alloc(&first, 8 * KIBI));
    assert_int_equal(first.failure, ARENA_BUDGET_TOO_SMALL);
    arena_reset(&first);
    arena_reset(&small);
    assert_int_equal(atomic_load(&budget.used), 0);
}

static void an_arena_can_keep_only_its_reply(void **state) {
    Budget budget = {.limit = 8192 * KIBI};
    Arena arena;
    arena_init(&arena, &budget);
    assert_non_null(arena_alloc(&arena, 1024 * KIBI));
    char *reply = arena_alloc(&arena, 64 * KIBI);
    assert_non_null(arena_alloc(&arena, 32 * KIBI));
    arena_keep_only(&arena, reply + 10);
    assert_int_equal(atomic_load(&budget.used), 64 * KIBI);
    arena_reset(&arena);
    assert_int_equal(atomic_load(&budget.used), 0);
}

static void large_blocks_are_reused_within_a_bound_until_they_go_stale(void **state) {
    blocks_drop_stale(INT64_MAX);
    block_free(block_grow(NULL, 1024 * KIBI), 1536 * KIBI);
    Block *growing = block_grow(NULL, 4);
    memcpy(growing->bytes, "kept", 4);
    growing = block_grow(growing, 512 * KIBI);
    assert_int_equal(growing->capacity, 1024 * KIBI);
    assert_memory_equal(growing->bytes, "kept", 4);

    block_free(block_grow(NULL, 1024 * KIBI), 1536 * KIBI); // no room, beside the one in use
    Block *fresh = block_grow(NULL, 512 * KIBI);
    assert_int_equal(fresh->reused_size, 0);
    block_free(growing, 1536 * KIBI);
    block_free(fresh, 1536 * KIBI);

    assert_true(blocks_drop_stale(blocks_drop_stale(0)) == INT64_MAX);
    fresh = block_grow(NULL, 512 * KIBI);
    assert_int_equal(fresh->reused_size, 0);
    block_free(fresh, 0);
}

static void a_buffer_keeps_its_bytes_as_it_grows(void **state) {
    Budget budget = {.limit = 8192 * KIBI};
    Arena arena;
    arena_init(&arena, &budget);
    Buffer buffer = {.arena = &arena};
    for (int i = 0; i < 100000; i++)
        buffer_append_integer(&buffer, i % 10, ',');
    Span text = buffer_span(&buffer);
    assert_int_equal(strlen(text.data), 200000);
    for (size_t i = 0; i < 100000; i++)
        assert_int_equal(text.data[2 * i], '0' + i % 10);
    arena_reset(&arena);
}

static void assert_written_as_printf_does(int64_t value) {
    char expected[DECIMAL_MAX_SIZE + 1];
    char actual[DECIMAL_MAX_SIZE + 1];
    snprintf(expected, sizeof expected, "%" PRId64, value);
    *decimal_write(actual, value) = '\0';
    assert_string_equal(actual, expected);
}

static void numbers_are_written_as_printf_does(void **state) {
    assert_written_as_printf_does(INT64_MIN);
    assert_written_as_printf_does(INT64_MAX);
    for (int64_t power = 1; power < INT64_MAX / 10; power *= 10) {
        assert_written_as_printf_does(power);
        assert_written_as_printf_does(power - 1);
        assert_written_as_printf_does(-power);
    }
    Random random = {1};
    for (unsigned i = 0; i < 20000; i++)
        assert_written_as_printf_does((int64_t)(random_next(&random) >> (1 + i % 63)));
}

static void a_scan_stops_at_the_first_byte_that_is_no_digit(void **state) {
    for (unsigned length = 0; length <= DECIMAL_SCAN_SIZE; length++) {
        for (int stop = 0; stop < 256; stop++) {
            char text[] = "908172635445";
            if (is_digit((char)stop))
                continue;
            text[length] = (char)stop;
            uint64_t value;
            int64_t expected = 0;
            assert_int_equal(decimal_read((Span){text, length}, &expected), length > 0);
            assert_int_equal(decimal_scan(text, &value), length);
            assert_int_equal(value, expected);
        }
    }
}

static void utf8_refuses_what_the_standard_does(void **state) {
    static const char *const BAD[] = {
        "\x80",     "\xC0\x80", "\xE0\x9F\xBF", "\xED\xA0\x80", "\xF4\x90\x80\x80",
        "\xE2\x82", "\xC3\x28", "\xFF"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++)
        assert_false(utf8_first(span_of(BAD[i])).valid);
    for (uint32_t code = 0; code <= 0x10FFFF; code++) {
        char bytes[UTF8_MAX_SIZE];
        Character read = utf8_first(span_between(bytes, utf8_write(bytes, code)));
        assert_true(code >= 0xD800 && code <= 0xDFFF ? !read.valid : read.code == code);
    }
}

static void quoted_bytes_are_visible_and_short(void **state) {
    assert_string_equal(quote((Span)BYTES("a\"\n\0\xFF\u200B\u00E9")).text,
                        "\"a\\\"\\n\\u0000\\xFF\\u200B\u00E9\"");
    char controls[100];
    memset(controls, 1, sizeof controls);
    assert_holds(quote((Span){controls, sizeof controls}).text, "\\u0001...\"");
}

// SplitMix64's well-known first value for the seed 0.
static void the_random_sequence_is_splitmix64(void **state) {
    assert_true(random_next(&(Random){0}) == UINT64_C(0xE220A8397B1DCDAF));
}

static void a_number_past_63_bits_is_refused_unless_it_may_be_capped(void **state) {
    int64_t value = 0;
    assert_true(decimal_read(span_of("9223372036854775807"), &value) && value == INT64_MAX);
    assert_false(decimal_read(span_of("9223372036854775808"), &value));
    value = 0;
    assert_true(decimal_read_capped(span_of("99999999999999999999"), &value) && value == INT64_MAX);
    assert_false(decimal_read_capped(span_of("99999999999999999999x"), &value));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(large_requests_leave_a_share_for_small_ones),
        cmocka_unit_test(an_arena_can_keep_only_its_reply),
        cmocka_unit_test(large_blocks_are_reused_within_a_bound_until_they_go_stale),
        cmocka_unit_test(a_buffer_keeps_its_bytes_as_it_grows),
        cmocka_unit_test(numbers_are_written_as_printf_does),
        cmocka_unit_test(a_scan_stops_at_the_first_byte_that_is_no_digit),
        cmocka_unit_test(utf8_refuses_what_the_standard_does),
        cmocka_unit_test(quoted_bytes_are_visible_and_short),
        cmocka_unit_test(the_random_sequence_is_splitmix64),
        cmocka_unit_test(a_number_past_63_bits_is_refused_unless_it_may_be_capped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
