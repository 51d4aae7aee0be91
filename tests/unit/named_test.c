#include "unit.h"

#include "problems/problem.h"
#include "tutor/accordion/accordion.h"
#include "tutor/tutor.h"

static Arena arena;
static Error error;

static Cases read_test(const Problem *problem, const NamedTest *test, Notes *notes, Span *input) {
    if (arena.budget)
        arena_reset(&arena);
    arena_init(&arena, &client_service()->budget);
    Context context = {.arena = &arena, .error = &error};
    Cases cases;
    *input = input_of_test(tutor_of(problem), &context, test);
    assert_true(cases_read(problem, &context, *input, notes, &cases));
    return cases;
}

static void assert_tests_exist(const Tutor *tutor, const char *names) {
    Span rest = span_of(names ? names : "");
    for (Span name; (name = take_token(&rest)).size > 0;) {
        const NamedTest *test = tutor->tests;
        while (test->name && !span_is(name, test->name))
            test++;
        assert_non_null(test->name);
    }
}

static void every_list_keeps_its_limits_and_draws_no_note(void **state) {
    for (const Problem *const *problem = PROBLEMS; *problem; problem++) {
        const Tutor *tutor = tutor_of(*problem);
        size_t bytes = 0;
        for (const NamedTest *test = tutor->tests; test->name; test++) {
            Notes notes = {0};
            Span input;
            Items items = cases_items(read_test(*problem, test, &notes, &input));
            assert_true(items.count > 0);
            assert_int_equal(test->is_large, items.count > FEW_ITEMS);
            assert_true(notes.count == 0 || test->is_for_leetcode);
            assert_true(!tutor->leetcode.allows || tutor->leetcode.allows(items));
            assert_in_range(test - tutor->tests, 0, MAX_TESTS - 1);
            assert_holds(test->hint, "This often means that ");
            assert_tests_exist(tutor, test->only_if.fails);
            assert_tests_exist(tutor, test->only_if.passes);
            bytes += input.size;
        }
        assert_in_range(bytes, 1, 999999);
    }
}

static void a_test_of_a_rule_holds_only_the_moves_that_show_it(void **state) {
    Buffer found = {0};
    Arena memory;
    arena_init(found.arena = &memory, &client_service()->budget);
    for (const NamedTest *test = ACCORDION_TESTS; test->text; test++) {
        Span input;
        Cases decks = read_test(&ACCORDION_PROBLEM, test, NULL, &input);
        buffer_printf(&found, " %s", test->name);
        for (size_t i = 0; i < decks.count; i++)
            buffer_printf(&found, ":%zu",
                          count_moves(((const Deck *)case_at(decks, i))->cards, DECK_SIZE));
    }
    assert_string_equal(buffer_span(&found).data,
                        " no-move:0 ten-and-ace:0 not-two-places:0 same-suit:1 same-rank:1"
                        " onto-first-pile:1 three-places:1 three-onto-first-pile:1"
                        " three-before-one:1 look-back:2 uncovered-card:3 leftmost-first:2"
                        " top-card-only:3 across-a-gap:2 last-card:1 last-card-three-places:1"
                        " two-decks:1:0 one-pile:51 two-piles:50 after-a-win:51:0 long-game:194");
    arena_reset(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_list_keeps_its_limits_and_draws_no_note),
        cmocka_unit_test(a_test_of_a_rule_holds_only_the_moves_that_show_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
