// The parts of the accordion tutor, as tutor.h describes them.
#pragma once

#include "problems/accordion/accordion.h"
#include "tutor/shrink.h"

extern const Tutor ACCORDION_TUTOR;
extern const Mistake ACCORDION_MISTAKES[];
extern const NamedTest ACCORDION_TESTS[];

void accordion_generate(Recipe recipe, Buffer *items);
uint64_t accordion_weigh(const void *item);
void accordion_simplify(Shrinker *shrinker);
void accordion_draw(Context *context, const void *one_case, Span output, Buffer *out);
void accordion_explain(Context *context, const void *one_case, Buffer *out);
void accordion_describe_unfinished(const void *one_case, Span output, Buffer *out);

// Which of the cards one and three places back a card matches.
typedef enum { NEITHER, ONE_BACK, THREE_BACK, BOTH } Fit;

static inline Fit fit_at(const Card *cards, size_t place, Card card) {
    bool one = place >= 1 && cards_match(card, cards[place - 1]);
    bool three = place >= 3 && cards_match(card, cards[place - 3]);
    return (Fit)(one * ONE_BACK + three * THREE_BACK);
}

typedef struct {
    Card cards[DECK_SIZE]; // all different
    size_t count;
    bool is_at_end; // of the deck, rather than at its start
} Row;

static inline size_t count_moves(const Card *cards, size_t count) {
    Game game;
    accordion_record(cards, count, &game);
    return game.move_count;
}

// Adds the other cards so that none of them moves or is moved onto. It fails if it finds no way.
// A row always gets the same deck.
MUST_CHECK bool deck_pad(const Row *row, Deck *deck);
