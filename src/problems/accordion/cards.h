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

// Each is one more than the rank or suit that the judge writes with that byte, or 0.
extern const uint8_t RANK_OF_BYTE[256];
extern const uint8_t SUIT_OF_BYTE[256];

// Reads the judge's spelling alone. It looks at the second byte only if the first is a rank.
static inline bool card_read_exact(const char *text, Card *card) {
    unsigned rank = RANK_OF_BYTE[(unsigned char)text[0]];
    unsigned suit = rank ? SUIT_OF_BYTE[(unsigned char)text[1]] : 0;
    *card = (Card)((rank - 1) * SUIT_COUNT + suit - 1);
    return suit != 0;
}

// Also reads lower case, and 10 for T.
MUST_CHECK bool card_read(Span text, Card *card);

// Gathers a deck a card at a time. Starts as all zeros.
typedef struct {
    Deck deck;
    size_t count; // may pass DECK_SIZE, to report how many there were
} DeckBuilder;

// Fails if the text is no card.
MUST_CHECK bool deck_add_card(DeckBuilder *builder, Span text, Error *error);

// Fails on a wrong count, or else on a repeated card, whose index it then gives.
MUST_CHECK bool deck_finish(const DeckBuilder *builder, size_t *repeated, Error *error);
