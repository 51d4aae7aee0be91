// The rules: the cards lie in a row of piles. A pile's top card moves onto the pile one or three
// places to its left if the two top cards share their rank or their suit. The leftmost card that
// can move goes first, three places beats one, and the gap of an emptied pile closes at once.
//
// The method: a processor cannot predict whether a card moves, or how far, so play has almost no
// branches. The top cards are a row of bytes. To find a move, eight of them are compared at once
// with those one and three places to their left. The search starts at the last move's target, since
// nothing left of that has changed. To move, the card is written to its target and the card under
// it takes its place. Then the rest of the row is always copied: by one place if the pile is gone,
// and else by none.
//
// Each step of a game must wait for the step before. So many decks are played as eight games side
// by side: first the move of each is found, and then the move of each is made.
#include "problems/accordion/solver.h"

#include <endian.h>

// A card as the row holds it, with room for a rank and a suit that no card has.
typedef uint8_t Face;

enum {
    SUIT_BITS = 0x07,
    RANK_BITS = 0xF8,
    RANK_SHIFT = 3,
    FACE_COUNT = RANK_COUNT << RANK_SHIFT,
    MARGIN_FACE = 0xFE, // left of the row; it matches no card
    NO_FACE = 0xFF,     // right of the row and under each pile; it matches only itself

    MARGIN = 3,
    COPIED = 64, // at least a whole row, and a size that needs no loop
    PIECE = 16,  // of that copy; it fits a register
    GAMES_AT_ONCE = 8,
};

typedef struct {
    Face faces[MARGIN + DECK_SIZE + COPIED + 1]; // the row starts after the margin
    Face under[FACE_COUNT];                      // the card that each card lies on
    uint8_t height[FACE_COUNT];                  // of each card in its pile, from 1
    size_t pile_count;
    size_t scanned; // see Piles
    size_t from;    // the next move, once it is found
    size_t to;
    size_t deck; // its index, where many are played
} Table;

static Face face_of(Card card) {
    return (Face)(card_rank(card) << RANK_SHIFT | card_suit(card));
}

static Card card_of(Face face) {
    return (Card)((face >> RANK_SHIFT) * SUIT_COUNT + (face & SUIT_BITS));
}

static Face *row_of(Table *table) {
    return table->faces + MARGIN;
}

static void deal(Table *table, const Card *cards, size_t count) {
    memset(table->faces, NO_FACE, sizeof table->faces);
    memset(table->faces, MARGIN_FACE, MARGIN);
    for (size_t i = 0; i < count; i++)
        row_of(table)[i] = face_of(cards[i]);

    memset(table->under, NO_FACE, sizeof table->under);
    memset(table->height, 1, sizeof table->height);
    table->pile_count = count;
    table->scanned = 0;
    table->to = 0;
}

// Has a byte of all ones for each of eight piles that matches the pile `distance` to its left. The
// lowest byte is for the first pile.
static inline uint64_t match_eight(const Face *piles, size_t distance) {
    typedef Face Eight __attribute__((vector_size(8)));
    Eight these;
    Eight those;
    memcpy(&these, piles, sizeof these);
    memcpy(&those, piles - distance, sizeof those);

    Eight difference = these ^ those;
    return le64toh((uint64_t)(((difference & SUIT_BITS) == 0) | ((difference & RANK_BITS) == 0)));
}

// False if the game is over. The search always ends, since the faces right of the row match.
static inline bool find_move(Table *table) {
    for (size_t start = table->to;; start += 8) {
        uint64_t far = match_eight(row_of(table) + start, 3);
        uint64_t any = far | match_eight(row_of(table) + start, 1);
        if (any == 0)
            continue;

        unsigned bit = (unsigned)__builtin_ctzll(any);
        table->from = start + bit / 8;
        table->to = table->from - 1 - (far >> bit & 2);
        return table->from < table->pile_count;
    }
}

static inline void make_move(Table *table) {
    Face *from = row_of(table) + table->from;
    Face *to = row_of(table) + table->to;
    Face card = *from;
    Face onto = *to;
    Face uncovered = table->under[card];
    size_t is_emptied = uncovered == NO_FACE;

    *to = card;
    *from = uncovered;
#pragma GCC unroll 4
    for (Face *piece = from + 1; piece < from + 1 + COPIED; piece += PIECE)
        memmove(piece - is_emptied, piece, PIECE);

    table->under[card] = onto;
    table->height[card] = table->height[onto] + 1;
    table->pile_count -= is_emptied;
    table->scanned += table->from;
}

static void count_piles(Table *table, Piles *piles) {
    piles->count = table->pile_count;
    piles->scanned = table->scanned;
    for (size_t i = 0; i < piles->count; i++)
        piles->sizes[i] = table->height[row_of(table)[i]];
}

void accordion_solve_all(const Deck *decks, size_t count, Piles *piles) {
    Table tables[GAMES_AT_ONCE];
    Table *end = tables;
    size_t dealt = 0;
    for (; dealt < at_most(count, GAMES_AT_ONCE); end++) {
        deal(end, decks[dealt].cards, DECK_SIZE);
        end->deck = dealt++;
    }

    while (end > tables) {
        for (Table *table = tables; table < end;) {
            if (find_move(table)) {
                table++;
                continue;
            }

            // The table gets the next deck, or else the last of the other games.
            count_piles(table, &piles[table->deck]);
            if (dealt < count) {
                deal(table, decks[dealt].cards, DECK_SIZE);
                table->deck = dealt++;
            } else if (table < --end) {
                *table = *end;
            }
        }

        for (Table *table = tables; table < end; table++)
            make_move(table);
    }
}

Piles accordion_solve(const Card *cards, size_t count) {
    Table table;
    deal(&table, cards, count);
    while (find_move(&table))
        make_move(&table);

    Piles piles;
    count_piles(&table, &piles);
    return piles;
}

void accordion_record(const Card *cards, size_t count, Game *game) {
    Table table;
    const Face *row = row_of(&table);
    deal(&table, cards, count);

    for (game->move_count = 0; find_move(&table); make_move(&table))
        game->moves[game->move_count++] =
            (Move){.card = card_of(row[table.from]),
                   .onto = card_of(row[table.to]),
                   .from = (uint8_t)table.from,
                   .to = (uint8_t)table.to,
                   .emptied = table.under[row[table.from]] == NO_FACE};

    count_piles(&table, &game->piles);
    Card *out = game->cards + count;
    for (size_t i = table.pile_count; i-- > 0;)
        for (Face face = row[i]; face != NO_FACE; face = table.under[face])
            *--out = card_of(face);
}
