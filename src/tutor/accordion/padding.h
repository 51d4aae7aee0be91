// Makes a whole deck of a few cards, so that its game is theirs alone and short enough to follow.
#pragma once

#include "problems/accordion/cards.h"

typedef struct {
    Card cards[DECK_SIZE]; // all different
    size_t count;
    bool is_at_end; // of the deck, rather than at its start
} Row;

size_t count_moves(const Card *cards, size_t count);

// Adds the other cards so that none of them moves or is moved onto. It fails if it finds no way.
// A row always gets the same deck.
MUST_CHECK bool deck_pad(const Row *row, Deck *deck);
