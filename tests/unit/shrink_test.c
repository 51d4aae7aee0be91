// The shrinker, driven by plain functions in place of a program.
#include "unit.h"

#include "problems/accordion/accordion.h"
#include "problems/problem.h"
#include "problems/skyline/skyline.h"
#include "problems/xor/xor.h"
#include "tutor/accordion/accordion.h"
#include "tutor/shrink.h"
#include "tutor/tutor.h"

typedef struct {
    const Problem *problem;
    bool (*fails)(Span input, Items items);
    Arena arena;
    Context context;
    Span smallest;
    Items items; // of the smallest
    size_t runs;
    size_t max_runs;
} Subject;

static Subject subject;

static CheckResult check_input(void *state, Span input) {
    if (subject.runs == subject.max_runs)
        return CHECK_GIVES_UP;
    subject.runs++;
    Cases cases;
    assert_true(cases_read(subject.problem, &subject.context, input, NULL, &cases));
    if (!subject.fails(input, cases_items(cases)))
        return INPUT_PASSES;
    Buffer copy = {.arena = &subject.arena};
    buffer_append(&copy, input);
    subject.smallest = buffer_span(&copy);
    subject.items = cases_items(cases);
    return INPUT_FAILS;
}

static void begin(const Problem *problem, bool (*fails)(Span, Items)) {
    static Error error;
    if (subject.problem)
        arena_reset(&subject.arena);
    subject =
        (Subject){problem, fails, .context = {&subject.arena, .error = &error}, .max_runs = 2000};
    arena_init(&subject.arena, &client_service()->budget);
}

// No named test is offered, so that the passes alone must do the work.
static bool shrink_from(Span input) {
    assert_int_equal(check_input(NULL, input), INPUT_FAILS);
    return shrink(tutor_of(subject.problem), &subject.context, input, &(TestList){0},
                  (FailureCheck){check_input, NULL});
}

static const char *shrunk(const Problem *problem, bool (*fails)(Span, Items), Recipe recipe) {
    begin(problem, fails);
    assert_true(shrink_from(input_of_recipe(tutor_of(problem), &subject.context, recipe)));
    return subject.smallest.data;
}

static bool has_tall_building(Span input, Items items) {
    for (size_t i = 0; i < items.count; i++)
        if (((const Building *)items.data)[i].height >= 1000)
            return true;
    return false;
}

static bool has_top_bit(Span input, Items items) {
    for (const Pair *pair = items.data; pair < (const Pair *)items.data + items.count; pair++)
        if ((pair->a | pair->b) >> 31)
            return true;
    return false;
}

static bool is_past_thousand(Span input, Items items) {
    return items.count > 1000;
}

static bool moves_last_card_far(Span input, Items items) {
    for (const Deck *deck = items.data; deck < (const Deck *)items.data + items.count; deck++) {
        Game game;
        accordion_record(deck->cards, DECK_SIZE, &game);
        for (const Move *move = game.moves; move < game.moves + game.move_count; move++)
            if (move->card == deck->cards[DECK_SIZE - 1] && move->from - move->to == 3)
                return true;
    }
    return false;
}

static bool has_two_items(Span input, Items items) {
    return items.count >= 2;
}

static bool has_comma(Span input, Items items) {
    return span_holds(input, ',');
}

// Twenty pairs, far apart, of the input that the test below makes.
static bool has_all_marked_pairs(Span input, Items items) {
    size_t marked = 0;
    for (const Pair *pair = items.data; pair < (const Pair *)items.data + items.count; pair++)
        marked += pair->a % 250 == 7 && pair->b == pair->a + 1;
    return marked == 20;
}

static void scattered_items_come_down_to_just_those(void **state) {
    begin(&XOR_PROBLEM, has_all_marked_pairs);
    Buffer input = {.arena = &subject.arena};
    for (int i = 0; i < 5000; i++)
        buffer_printf(&input, "%d %d\n", i, i + 1);
    assert_true(shrink_from(buffer_span(&input)));
    assert_int_equal(subject.items.count, 20);
}

static bool has_comma_or_no_end(Span input, Items items) {
    return span_holds(input, ',') || !span_ends_with(input, "#\n");
}

// The input would be smaller without its last line, and would still fail.
static void an_input_is_never_further_from_the_statement(void **state) {
    begin(&ACCORDION_PROBLEM, has_comma_or_no_end);
    assert_true(shrink_from(span_of(SAMPLE_LINE_1 ",\n" SAMPLE_LINE_2 "\n#\n")));
    assert_holds(subject.smallest.data, "\n#\n");
}

static void numbers_come_down_to_the_boundary(void **state) {
    for (uint32_t seed = 1; seed <= 10; seed++) {
        assert_string_equal(
            shrunk(&SKYLINE_PROBLEM, has_tall_building, (Recipe){seed, 5000, SHAPE_RANDOM}),
            "1 1000 2\n");
        assert_string_equal(shrunk(&XOR_PROBLEM, has_top_bit, (Recipe){seed, 100, SHAPE_RANDOM}),
                            "0 2147483648\n");
    }
}

static void a_bug_of_size_comes_down_to_its_count_in_few_runs(void **state) {
    assert_holds(shrunk(&SKYLINE_PROBLEM, is_past_thousand, (Recipe){1, 5000, SHAPE_RANDOM}),
                 "1 1 2\n1 1 2\n");
    assert_int_equal(subject.items.count, 1001);
    assert_in_range(subject.runs, 1, 150);
}

static void a_bug_at_the_last_card_comes_down_to_one_move(void **state) {
    for (uint32_t seed = 1; seed <= 5; seed++) {
        shrunk(&ACCORDION_PROBLEM, moves_last_card_far, (Recipe){seed, 30, SHAPE_RANDOM});
        assert_int_equal(subject.items.count, 1);
        assert_int_equal(count_moves(((const Deck *)subject.items.data)->cards, DECK_SIZE), 1);
    }
}

static void a_bug_in_the_writing_keeps_its_line(void **state) {
    begin(&XOR_PROBLEM, has_comma);
    assert_true(shrink_from(span_of("1 2\n3 4\n5, 6\n7 8\n")));
    assert_string_equal(subject.smallest.data, "5, 6\n");
}

static void an_input_comes_nearer_to_the_statement(void **state) {
    begin(&SKYLINE_PROBLEM, has_two_items);
    assert_true(shrink_from(span_of("90 0 90\n-2147483648 2147483647 2147483647\n")));
    assert_string_equal(subject.smallest.data, "1 1 2\n1 1 2\n");
}

static void a_check_can_end_the_work(void **state) {
    begin(&XOR_PROBLEM, has_top_bit);
    subject.max_runs = 3;
    assert_false(shrink_from(span_of("4000000000 3000000001\n5 6\n")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_come_down_to_the_boundary),
        cmocka_unit_test(a_bug_of_size_comes_down_to_its_count_in_few_runs),
        cmocka_unit_test(a_bug_at_the_last_card_comes_down_to_one_move),
        cmocka_unit_test(a_bug_in_the_writing_keeps_its_line),
        cmocka_unit_test(an_input_comes_nearer_to_the_statement),
        cmocka_unit_test(scattered_items_come_down_to_just_those),
        cmocka_unit_test(an_input_is_never_further_from_the_statement),
        cmocka_unit_test(a_check_can_end_the_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
