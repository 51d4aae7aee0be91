// UVa 127: plays a row of different cards to its end. It allocates nothing.
#pragma once

#include "problems/accordion/cards.h"

// Every move takes a card at least one place to the left, and no card ever goes right.
enum { MAX_MOVES = DECK_SIZE * (DECK_SIZE - 1) / 2 };

// The piles that remain, from left to right.
typedef struct {
    size_t count;
    uint8_t sizes[DECK_SIZE];
    size_t scanned; // the piles that a program passes if it scans from the left for each move
} Piles;

// Positions count from 0, as they are just before the move.
typedef struct {
    Card card;
    Card onto;
    uint8_t from;
    uint8_t to;
    bool emptied;
} Move;

typedef struct {
    Piles piles;
    Card cards[DECK_SIZE]; // pile after pile, each from its bottom card up
    size_t move_count;
    Move moves[MAX_MOVES];
} Game;

// `count` is at most DECK_SIZE.
Piles accordion_solve(const Card *cards, size_t count);

// Fills `piles` for each deck. For many decks, it is about three times as fast.
void accordion_solve_all(const Deck *decks, size_t count, Piles *piles);

// The same play as accordion_solve, with every move kept.
void accordion_record(const Card *cards, size_t count, Game *game);
