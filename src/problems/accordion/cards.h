// Cards, their names, and what makes a deck.
#pragma once

#include "base/error.h"

enum { RANK_COUNT = 13, SUIT_COUNT = 4, DECK_SIZE = RANK_COUNT * SUIT_COUNT };

typedef uint8_t Card; // rank * SUIT_COUNT + suit

typedef struct {
    Card cards[DECK_SIZE];
    uint32_t line; // where it starts in judge text
} Deck;

static inline unsigned card_rank(Card card) {
    return card / SUIT_COUNT;
}

static inline unsigned card_suit(Card card) {
    return card % SUIT_COUNT;
}

static inline bool cards_match(Card one, Card other) {
    return card_rank(one) == card_rank(other) || card_suit(one) == card_suit(other);
}

// As the judge spells it, such as "TH".
const char *card_name(Card card);

// Reads either letter case, and 10 for T.
MUST_CHECK bool card_read(Span text, Card *card);

// The quick way to read many cards, with the same one or two bytes between them. A NUL must follow
// the text. Returns the end of the last card, or NULL if the text is anything else.
const char *cards_scan(const char *text, const char gap[2], Card *cards, size_t count);

// Gathers a deck a card at a time. Starts as all zeros.
typedef struct {
    Deck deck;
    size_t count; // may pass DECK_SIZE, to report how many there were
} DeckBuilder;

// Fails if the text is no card.
MUST_CHECK bool deck_add_card(DeckBuilder *builder, Span text, Error *error);

// Fails on a wrong count, or else on a repeated card, whose index it then gives.
MUST_CHECK bool deck_finish(const DeckBuilder *builder, size_t *repeated, Error *error);
