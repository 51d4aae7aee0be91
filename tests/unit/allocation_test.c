// Fails each allocation of a request in turn. The linker sends the arena's functions through here.
#include "unit.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void *__real_arena_alloc(Arena *arena, size_t size);
void *__wrap_arena_alloc(Arena *arena, size_t size);
void *__real_arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size);
void *__wrap_arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size);

static long countdown;

static bool fails_now(Arena *arena) {
    if (--countdown != 0)
        return false;
    arena->failure = ARENA_SYSTEM_REFUSED;
    return true;
}

void *__wrap_arena_alloc(Arena *arena, size_t size) {
    return fails_now(arena) ? NULL : __real_arena_alloc(arena, size);
}

void *__wrap_arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size) {
    return fails_now(arena) ? NULL : __real_arena_grow(arena, memory, old_size, new_size);
}
// NOLINTEND(bugprone-reserved-identifier)

#define DECK SAMPLE_LINE_1 " " SAMPLE_LINE_2

static const struct {
    const char *target;
    Span body; // none for GET
} REQUESTS[] = {
    {"/xor?explain=true", BYTES("{\"a\":4.0000000000000000,\"b\":6}")},
    {"/xor", BYTES("{\"a\":4}")},
    {"/xor/text", BYTES("\xFF\xFE"
                        "4\0 \0"
                        "6\0")},
    {"/xor/batch", BYTES("{\"input\":\"4 6\\n6 9\"}")},
    {"/xor/check", BYTES("{\"input\":\"4,6\",\"output\":\"6\\r\\n\"}")},
    {"/skyline?explain=true", BYTES("{\"buildings\":[[2,6,7],[1,11,5]]}")},
    {"/skyline/batch", BYTES("{\"cases\":[{\"buildings\":[[2,6,7]]},{\"buildings\":[]}]}")},
    {"/skyline/text", BYTES("1 11 5\n2 6 7\n")},
    {"/skyline/check", BYTES("{\"input\":\"2 6 7\\n1 11 5\",\"output\":\"1 2\"}")},
    {"/accordion?explain=true", BYTES("{\"cards\":\"" DECK "\"}")},
    {"/accordion/text", BYTES(SAMPLE_DECK DECK)},
    {"/accordion/check", BYTES("{\"input\":\"" DECK "\",\"output\":\"1\"}")},
    {"/accordion/exam", BYTES("1 piles")},
    {"/skyline/exam", BYTES("2 2 5 0 600 1 602 0")},
    {"/xor/exam", BYTES("3\n4\n")},
    {"/skyline/exam", {0}},
    {"/skyline/tests/twins?format=leetcode", {0}},
    {"/accordion/generate", {0}},
    {"/skyline/generate", {0}},
    {"/xor/generate", {0}},
    {"/info", {0}},
    {"/metrics", {0}},
    {"/nowhere", {0}},
};

static void each_failure_gives_a_500_and_holds_no_memory(void **state) {
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        for (long failing = 1;; failing++) {
            countdown = failing;
            const char *reply = REQUESTS[i].body.data
                                    ? post_bytes(REQUESTS[i].target, REQUESTS[i].body)
                                    : get(REQUESTS[i].target);
            if (countdown > 0) {
                assert_true(failing > 1);
                assert_null(strstr(reply, "internal_error"));
                break;
            }
            assert_holds(reply, "\"status\":500,\"code\":\"internal_error\"");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_failure_gives_a_500_and_holds_no_memory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
