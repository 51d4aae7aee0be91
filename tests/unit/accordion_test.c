#include "unit.h"

#include "problems/accordion/solver.h"
#include "reference/reference.h"

static Piles solve(const char *row) {
    Card cards[DECK_SIZE];
    size_t count = (strlen(row) + 1) / 3;
    for (size_t i = 0; i < count; i++)
        assert_true(card_read((Span){row + 3 * i, 2}, &cards[i]));
    return accordion_solve(cards, count);
}

static void only_the_top_card_moves(void **state) {
    Piles piles = solve("2S 4C 4S 2C");
    assert_int_equal(piles.count, 1);
    assert_int_equal(piles.sizes[0], 4);
}

static void three_places_beat_one(void **state) {
    Piles piles = solve("AC 2D 3H AH");
    assert_int_equal(piles.count, 3);
    assert_memory_equal(piles.sizes, "\2\1\1", 3);
}

static void answers_match_the_reference(void **state) {
    assert_generated_match_reference("accordion", reference_accordion, 12, 200);
}

// Decks are played eight at a time, and answered CASES_AT_ONCE at a time.
static void every_number_of_decks_matches_the_reference(void **state) {
    static const char *const SHAPES[] = {"edge", "random"};
    for (int count = 1; count <= 260; count = count == 20 ? 255 : count + 1) {
        for (size_t shape = 0; shape < COUNT_OF(SHAPES); shape++) {
            char target[96];
            snprintf(target, sizeof target, "/accordion/generate?seed=%d&count=%d&shape=%s", count,
                     count, SHAPES[shape]);
            assert_same_as_reference("/accordion/text", reference_accordion, get(target));
        }
    }
}

typedef struct {
    Card cards[DECK_SIZE][DECK_SIZE];
    size_t sizes[DECK_SIZE];
    size_t count;
} Table;

static Card top(const Table *table, size_t pile) {
    return table->cards[pile][table->sizes[pile] - 1];
}

static size_t reach(const Table *table, size_t pile) {
    if (pile >= 3 && cards_match(top(table, pile), top(table, pile - 3)))
        return 3;
    return pile >= 1 && cards_match(top(table, pile), top(table, pile - 1));
}

static void replay(Table *table, const Move *move) {
    for (size_t pile = 0; pile < move->from; pile++)
        assert_int_equal(reach(table, pile), 0);
    assert_int_equal(move->from - move->to, reach(table, move->from));
    assert_int_equal(move->card, top(table, move->from));
    assert_int_equal(move->onto, top(table, move->to));
    table->cards[move->to][table->sizes[move->to]++] = move->card;
    assert_int_equal(move->emptied, --table->sizes[move->from] == 0);
    if (!move->emptied)
        return;
    size_t after = --table->count - move->from;
    memmove(table->cards + move->from, table->cards + move->from + 1,
            after * sizeof table->cards[0]);
    memmove(table->sizes + move->from, table->sizes + move->from + 1,
            after * sizeof table->sizes[0]);
}

static void recorded_moves_are_the_legal_ones_and_give_the_piles(void **state) {
    Random random = {127};
    for (int round = 0; round < 1000; round++) {
        Card cards[DECK_SIZE];
        random_order(&random, cards, DECK_SIZE);
        Table table = {.count = DECK_SIZE};
        for (size_t i = 0; i < DECK_SIZE; i++)
            table.cards[i][table.sizes[i]++] = cards[i];
        Game game;
        accordion_record(cards, DECK_SIZE, &game);
        for (size_t i = 0; i < game.move_count; i++)
            replay(&table, &game.moves[i]);
        assert_int_equal(game.piles.count, table.count);
        const Card *bottom = game.cards;
        for (size_t pile = 0; pile < table.count; bottom += table.sizes[pile++]) {
            assert_int_equal(reach(&table, pile), 0);
            assert_int_equal(game.piles.sizes[pile], table.sizes[pile]);
            assert_memory_equal(bottom, table.cards[pile], table.sizes[pile]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_top_card_moves),
        cmocka_unit_test(three_places_beat_one),
        cmocka_unit_test(answers_match_the_reference),
        cmocka_unit_test(every_number_of_decks_matches_the_reference),
        cmocka_unit_test(recorded_moves_are_the_legal_ones_and_give_the_piles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
