// The row is two stacks that face each other. On the left are resting piles, none of which can
// move; on the right are pending ones. The next pending card slides left for as long as it matches,
// and the piles that it passes become pending again. Nothing left of where it stops has changed, so
// play resumes there rather than at the start of the row.
#include "problems/accordion/solver.h"

// A pile in one word: a bit for its top card's rank and one for its suit, so that a match is one
// AND; then that card; then the pile's size. 0 is no pile, and matches nothing.
typedef uint32_t Pile;

enum {
    CARD_SHIFT = RANK_COUNT + SUIT_COUNT,
    SIZE_SHIFT = CARD_SHIFT + 6,
    MATCH_BITS = (1 << CARD_SHIFT) - 1,
    TOP_BITS = (1 << SIZE_SHIFT) - 1,
    ONE_CARD = 1 << SIZE_SHIFT,
    MARGIN = 3, // empty places before each stack, so that looking back needs no bounds check
};

typedef struct {
    Pile resting[MARGIN + DECK_SIZE];
    Pile pending[MARGIN + DECK_SIZE + 1]; // ended by no pile
    Pile under[DECK_SIZE];                // by card: the pile that it lies on
} Table;

#define LONE(rank, suit)                                                                         \
    (1U << (rank) | 1U << (RANK_COUNT + (suit)) | (SUIT_COUNT * (rank) + (suit)) << CARD_SHIFT | \
     ONE_CARD)
#define SUITS_OF(rank) LONE(rank, 0), LONE(rank, 1), LONE(rank, 2), LONE(rank, 3)
static const Pile LONE_CARDS[DECK_SIZE] = {
    SUITS_OF(0), SUITS_OF(1), SUITS_OF(2), SUITS_OF(3),  SUITS_OF(4),  SUITS_OF(5),  SUITS_OF(6),
    SUITS_OF(7), SUITS_OF(8), SUITS_OF(9), SUITS_OF(10), SUITS_OF(11), SUITS_OF(12),
};

static Card top_card(Pile pile) {
    return (Card)((pile & TOP_BITS) >> CARD_SHIFT);
}

// Where the two stacks meet.
typedef struct {
    Pile *resting_end;
    Pile *pending;
    Pile back[3]; // the last three resting piles, the nearest first; a copy that stays in registers
} Cursor;

static inline bool can_move(const Cursor *at, Pile pile) {
    return pile & MATCH_BITS & (at->back[0] | at->back[2]);
}

// Takes the target off the resting stack and returns it. `left_behind` is what the card lay on.
// Which piles turn pending cannot be predicted, so all are written and only the pointer chooses.
static inline Pile move_left(Cursor *at, Pile pile, Pile left_behind) {
    size_t passed = pile & MATCH_BITS & at->back[2] ? 2 : 0;
    at->pending[-1] = left_behind;
    at->pending -= left_behind != 0;
    at->pending[-1] = at->back[0];
    at->pending[-2] = at->back[1];
    at->pending -= passed;
    at->resting_end -= passed + 1;
    for (int i = 0; i < 3; i++)
        at->back[i] = at->resting_end[-1 - i];
    return *at->resting_end;
}

static inline void keep_in_place(Cursor *at, Pile pile) {
    at->back[2] = at->back[1];
    at->back[1] = at->back[0];
    *at->resting_end++ = at->back[0] = pile;
}

// Inlined into both callers, so the one that records nothing pays nothing for `game`.
__attribute__((always_inline)) static inline Piles play(const Card *cards, size_t count,
                                                        Table *table, Game *game) {
    Pile *row = table->resting + MARGIN;
    Cursor at = {row, table->pending + MARGIN, {0}};
    for (size_t i = 0; i < count; i++)
        at.pending[i] = LONE_CARDS[cards[i]];

    for (Pile pile; (pile = *at.pending++) != 0; keep_in_place(&at, pile)) {
        if (!can_move(&at, pile))
            continue;
        Pile under = table->under[top_card(pile)];
        do {
            Move move = {top_card(pile), .from = (uint8_t)(at.resting_end - row),
                         .emptied = !under};
            under = move_left(&at, pile, under);
            move.onto = top_card(under);
            move.to = (uint8_t)(at.resting_end - row);
            if (game)
                game->moves[game->move_count++] = move;
        } while (can_move(&at, pile));
        table->under[top_card(pile)] = under;
        pile = (pile & TOP_BITS) + (under & ~(Pile)TOP_BITS) + ONE_CARD;
    }

    Piles piles = {.count = (size_t)(at.resting_end - row)};
    for (size_t i = 0; i < piles.count; i++)
        piles.sizes[i] = (uint8_t)(row[i] >> SIZE_SHIFT);
    return piles;
}

Piles accordion_solve(const Card *cards, size_t count) {
    Table table = {0};
    return play(cards, count, &table, NULL);
}

void accordion_record(const Card *cards, size_t count, Game *game) {
    Table table = {0};
    game->move_count = 0;
    game->piles = play(cards, count, &table, game);
    Card *out = game->cards + count;
    for (size_t i = game->piles.count; i-- > 0;)
        for (Pile pile = table.resting[MARGIN + i]; pile; pile = table.under[top_card(pile)])
            *--out = top_card(pile);
}
