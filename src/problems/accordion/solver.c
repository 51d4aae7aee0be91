// The row is two stacks that face each other in one array. On the left are settled piles, none of
// which can move; on the right are pending ones. A move changes nothing left of its target, so play
// resumes there rather than at the start of the row.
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
    MARGIN = 3, // empty places left of the row, so that looking back needs no bounds check
};

typedef struct {
    Pile places[MARGIN + DECK_SIZE];
    Pile under[DECK_SIZE]; // by card: the pile that it lies on
} Table;

static Pile lone_card(Card card) {
    return 1U << card_rank(card) | 1U << (RANK_COUNT + card_suit(card)) | (Pile)card << CARD_SHIFT |
           ONE_CARD;
}

static Card top_card(Pile pile) {
    return (Card)((pile & TOP_BITS) >> CARD_SHIFT);
}

static void record_move(Game *game, const Pile *row, const Pile *from, const Pile *target,
                        Pile pile) {
    game->moves[game->move_count++] =
        (Move){top_card(pile), top_card(*target), (uint8_t)(from - row), (uint8_t)(target - row),
               pile >> SIZE_SHIFT == 1};
}

// Inlined into both callers, so the one that records nothing pays nothing for `game`.
__attribute__((always_inline)) static inline Piles play(const Card *cards, size_t count,
                                                        Table *table, Game *game) {
    Pile *row = table->places + MARGIN;
    for (size_t i = 0; i < count; i++)
        row[i] = lone_card(cards[i]);

    Pile *settled_end = row;
    for (Pile *pending = row; pending < row + count;) {
        Pile pile = *pending;
        Pile *target = settled_end - (pile & settled_end[-3] & MATCH_BITS ? 3 : 1);
        if (!(pile & *target & MATCH_BITS)) {
            *settled_end++ = *pending++;
            continue;
        }
        if (game)
            record_move(game, row, settled_end, target, pile);
        Pile *under = &table->under[top_card(pile)];
        *pending = *under;
        pending += *under == 0;
        *under = *target;
        *target = (*target & ~(Pile)TOP_BITS) + ONE_CARD + (pile & TOP_BITS);
        while (settled_end > target)
            *--pending = *--settled_end;
    }

    Piles piles = {.count = (size_t)(settled_end - row)};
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
        for (Pile pile = table.places[MARGIN + i]; pile; pile = table.under[top_card(pile)])
            *--out = top_card(pile);
}
