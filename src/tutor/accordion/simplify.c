// Simpler decks, for the shrinker: fewer moves, among fewer cards. Every deck keeps 52 cards.
#include "tutor/accordion/accordion.h"

enum {
    FEW_DECKS = 4,
    SHORT_GAME = 6, // moves that a person follows with ease
    // Rows drawn in search of a short game, and of a still shorter one.
    LONG_SEARCH = 600,
    SHORT_SEARCH = 80,
};

// The places from the first to the last card that moves or is moved onto.
typedef struct {
    size_t moves;
    size_t start;
    size_t end;
} Stretch;

static Stretch stretch_in_play(const Deck *deck) {
    Game game;
    accordion_record(deck->cards, DECK_SIZE, &game);
    bool plays[DECK_SIZE] = {0};
    for (size_t i = 0; i < game.move_count; i++)
        plays[game.moves[i].card] = plays[game.moves[i].onto] = true;

    Stretch stretch = {game.move_count, 0, DECK_SIZE};
    while (stretch.end > 0 && !plays[deck->cards[stretch.end - 1]])
        stretch.end--;
    while (stretch.start < stretch.end && !plays[deck->cards[stretch.start]])
        stretch.start++;
    return stretch;
}

// Of two games with as many moves, the one nearer to an end of the row is the easier to find.
uint64_t accordion_weigh(const void *item) {
    Stretch stretch = stretch_in_play(item);
    size_t from_end = DECK_SIZE - stretch.start;
    return stretch.moves * 2 * DECK_SIZE + (stretch.end < from_end ? stretch.end : from_end);
}

static const Deck *deck_at(const Shrinker *shrinker, size_t index) {
    return (const Deck *)shrinker->best.data + index;
}

static bool offer_row(Shrinker *shrinker, size_t index, const Row *row) {
    return !shrinker->is_over && deck_pad(row, (Deck *)shrinker_draft(shrinker) + index) &&
           shrinker_offer_draft(shrinker);
}

static void offer_all_still(Shrinker *shrinker) {
    Deck still;
    if (!deck_pad(&(Row){0}, &still))
        return;
    for (size_t i = 0; i < shrinker->best.count; i++)
        ((Deck *)shrinker->draft)[i] = still;
    shrinker_offer_draft(shrinker);
}

static Row row_without(const Row *row, size_t start, size_t count) {
    Row rest = {.is_at_end = row->is_at_end};
    for (size_t i = 0; i < row->count; i++)
        if (i < start || i >= start + count)
            rest.cards[rest.count++] = row->cards[i];
    return rest;
}

// Drops halves of the cards in play, then quarters, and so on down to single cards.
static void drop_cards(Shrinker *shrinker, size_t index, bool is_at_end) {
    Stretch stretch = stretch_in_play(deck_at(shrinker, index));
    size_t first = is_at_end ? stretch.start : 0;
    Row row = {.count = (is_at_end ? DECK_SIZE : stretch.end) - first, .is_at_end = is_at_end};
    memcpy(row.cards, deck_at(shrinker, index)->cards + first, row.count);

    for (size_t count = row.count / 2; count > 0; count /= 2) {
        for (size_t start = 0; start < row.count;) {
            Row rest = row_without(&row, start, count);
            if (offer_row(shrinker, index, &rest))
                row = rest;
            else
                start += count;
        }
    }
}

// Cards of a few neighbouring ranks match often, so a short row of them holds several moves.
static Row random_row(Random *random, size_t count) {
    enum { POOL = 5 * SUIT_COUNT };
    uint8_t order[POOL];
    random_order(random, order, POOL);
    uint32_t lowest = random_below(random, RANK_COUNT) * SUIT_COUNT;
    Row row = {.count = count};
    row.is_at_end = random_one_in(random, 3);
    for (size_t i = 0; i < count; i++)
        row.cards[i] = (Card)((lowest + order[i]) % DECK_SIZE);
    return row;
}

// Some bugs vanish when any card is dropped, though a short game of other cards shows them.
static void search_short_games(Shrinker *shrinker, size_t index) {
    Random random = {1};
    size_t moves = count_moves(deck_at(shrinker, index)->cards, DECK_SIZE);
    for (size_t i = 0; moves > 1 && i < (moves > SHORT_GAME ? LONG_SEARCH : SHORT_SEARCH); i++) {
        Row row = random_row(&random, 3 + i % 7);
        size_t its_moves = count_moves(row.cards, row.count);
        if (its_moves > 0 && its_moves < moves && its_moves <= SHORT_GAME &&
            offer_row(shrinker, index, &row))
            moves = its_moves;
    }
}

void accordion_simplify(Shrinker *shrinker) {
    offer_all_still(shrinker);
    for (size_t i = 0; shrinker->best.count <= FEW_DECKS && i < shrinker->best.count; i++) {
        if (accordion_weigh(deck_at(shrinker, i)) == 0 || offer_row(shrinker, i, &(Row){0}))
            continue;
        drop_cards(shrinker, i, false);
        drop_cards(shrinker, i, true);
        search_short_games(shrinker, i);
    }
}
