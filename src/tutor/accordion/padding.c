// Makes a whole deck of a few cards, so that its game is theirs alone and short enough to follow.
#include "tutor/accordion/accordion.h"

enum { MAX_ATTEMPTS = 200 };

// The cards that are still to be laid.
typedef struct {
    Card cards[DECK_SIZE];
    size_t count;
    unsigned in_suit[SUIT_COUNT];
} Stock;

static Stock stock_without(const Row *row, Random *random) {
    Card shuffled[DECK_SIZE];
    random_order(random, shuffled, DECK_SIZE);
    Stock stock = {0};

    for (size_t i = 0; i < DECK_SIZE; i++) {
        if (!memchr(row->cards, shuffled[i], row->count)) {
            stock.cards[stock.count++] = shuffled[i];
            stock.in_suit[card_suit(shuffled[i])]++;
        }
    }
    return stock;
}

// The longest suit goes first, or the last cards would all be of one suit.
static bool lay_one(Stock *stock, Card *tops, size_t place) {
    Card *best = NULL;
    for (Card *card = stock->cards; card < stock->cards + stock->count; card++)
        if (fit_at(tops, place, *card) == NEITHER &&
            (!best || stock->in_suit[card_suit(*card)] > stock->in_suit[card_suit(*best)]))
            best = card;

    if (!best)
        return false;

    tops[place] = *best;
    stock->in_suit[card_suit(*best)]--;
    *best = stock->cards[--stock->count];
    return true;
}

// The top cards of the piles that the row ends as. Returns how many.
static size_t play_out(const Row *row, Card *tops) {
    Game game;
    accordion_record(row->cards, row->count, &game);
    for (size_t i = 0, end = 0; i < game.piles.count; i++) {
        end += game.piles.sizes[i];
        tops[i] = game.cards[end - 1];
    }
    return game.piles.count;
}

static bool try_padding(const Row *row, Random *random, Deck *deck) {
    Card tops[DECK_SIZE] = {0};
    size_t first = row->is_at_end ? 0 : play_out(row, tops);
    size_t padding = DECK_SIZE - row->count;
    Stock stock = stock_without(row, random);
    for (size_t i = 0; i < padding; i++)
        if (!lay_one(&stock, tops, first + i))
            return false;

    *deck = (Deck){0};
    memcpy(deck->cards + (row->is_at_end ? padding : 0), row->cards, row->count);
    memcpy(deck->cards + (row->is_at_end ? 0 : row->count), tops + first, padding);
    return true;
}

// A row at the end may reach into the padding at any moment of its game, so only play can tell.
static bool plays_alone(const Row *row, const Deck *deck) {
    Game game;
    accordion_record(deck->cards, DECK_SIZE, &game);
    for (size_t i = 0; i < game.move_count; i++)
        if (!memchr(row->cards, game.moves[i].onto, row->count))
            return false;
    return true;
}

bool deck_pad(const Row *row, Deck *deck) {
    Random random = {1};
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++)
        if (try_padding(row, &random, deck) && plays_alone(row, deck))
            return true;
    return false;
}
