// The named tests of accordion. In a test of a rule, only the moves that show it happen.
#include "tutor/accordion/accordion.h"

// In these two the suits go round, so no cards match within three places.
#define TEN_AND_ACE                                                                  \
    "TC AD 5H 9S KC 4D 8H QS 3C 7D JH 2S 6C TD AH 5S 9C KD 4H 8S QC 3D 7H JS 2C 6D " \
    "TH AS 5C 9D KH 4S 8C QD 3H 7S JC 2D 6H TS AC 5D 9H KS 4C 8D QH 3S 7C JD 2H 6S"
#define STILL                                                                        \
    "AC 2D 3H 4S 5C 6D 7H 8S 9C TD JH QS KC AD 2H 3S 4C 5D 6H 7S 8C 9D TH JS QC KD " \
    "AH 2S 3C 4D 5H 6S 7C 8D 9H TS JC QD KH AS 2C 3D 4H 5S 6C 7D 8H 9S TC JD QH KS"

#define WIN                                                                          \
    "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD " \
    "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
#define TWO_PILES                                                                    \
    "AC 3C 4C 5C 6C 7C 8C 9C TC JC QC KC KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD AH " \
    "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS 2C"
#define LONG_GAME                                                                    \
    "9H 5C 3D KC 3H TS 6H KS AH KD 4H 7S 2C 6D 4C 5H 9D 8S 6S TC AC 2H QD KH JS 8H " \
    "JC TD 9C AS 8D QC 2D 3S QH JD 9S 8C 2S JH 5S 4S 7H QS 3C 5D 4D AD TH 7D 6C 7C"

// In a text, "/" separates decks, and "..." stands for the rest of a deck, which never moves.
static void deal(const char *text, Buffer *items) {
    Cells words = cells_of(span_of(text));
    while (words.rest.size > 0) {
        Row row = {0};
        for (Span word; cells_next(&words, &word) && !span_is(word, "/");) {
            if (card_read(word, &row.cards[row.count]))
                row.count++;
            else
                row.is_at_end = row.count == 0;
        }

        Deck deck;
        if (deck_pad(&row, &deck))
            ITEMS_ADD(items, deck);
    }
}

static void make_shuffled(const char *text, Buffer *items) {
    accordion_generate((Recipe){.seed = 1, .count = 300, .shape = SHAPE_RANDOM}, items);
}

const NamedTest ACCORDION_TESTS[] = {
    {"no-move", "A deck in which no card can move.",
     "This often means that a scan runs past pile 52, or that the line is not worded as in the "
     "sample.",
     STILL, .make = deal, .only_if.outputs = "52 ...|53 ..."},
    {"ten-and-ace", "A ten beside an ace of another suit, so nothing moves.",
     "This often means that two ranks get the same value when they are turned into numbers.",
     TEN_AND_ACE, .make = deal},
    {"not-two-places", "The only match is two places away, so nothing moves.",
     "This often means that a card looks two places to the left. It may move one place or three.",
     "2C 3D 4C ...", .make = deal},
    {"same-suit", "One move: one place left, onto a card of the same suit.",
     "This often means that suits are not compared, or that the emptied pile is still counted.",
     "KH 2C 3C ...", .make = deal, .only_if.outputs = "52 piles ..."},
    {"same-rank", "One move: one place left, onto a card of the same rank.",
     "This often means that only suits are compared.", "KH 2C 2D ...", .make = deal,
     .only_if.passes = "onto-first-pile"},
    {"onto-first-pile", "One move: the second card goes onto the first.",
     "This often means that a bound is one off, so that the first pile is never a target.",
     "2C 3C ...", .make = deal},
    {"three-places", "One move: three places left.",
     "This often means that the distance is miscounted, or that the gap closes in the wrong place.",
     "KH 2C 3D 4S 5C ...", .make = deal},
    {"three-onto-first-pile", "One move: the fourth card goes onto the first.",
     "This often means that the test for three places is i > 3 where it should be i >= 3.",
     "2C 3D 4S 5C ...", .make = deal},
    {"three-before-one", "A card can move one place or three.",
     "This often means that one place is tried first. Three places beats one.", "2C 3D 4H 4C ...",
     .make = deal, .only_if.outputs = "51 piles remaining: 1 1 2 ..."},
    {"look-back", "A move lets a card further left move too.",
     "This often means that play goes on to the right after a move. It must look back at least as "
     "far as the pile that changed.",
     "5S 4D 6S 4S ...", .make = deal},
    {"uncovered-card", "A card leaves its pile, and the card under it follows.",
     "This often means that a pile is not looked at again once its top card has gone.",
     "4H 2C 4C ...", .make = deal},
    {"leftmost-first", "Two cards can move, and the order matters.",
     "This often means that play does not go back to the leftmost card that can move.",
     "2D 6H 4D 6D 6S ...", .make = deal},
    {"top-card-only",
     "A card leaves a pile of two, and the order of the pile that results matters.",
     "This often means that the whole pile moves, or its bottom card; only the top card does. Or "
     "the card that has just moved is not looked at again.",
     "4S 3D 4D 4H ...", .make = deal},
    {"across-a-gap", "A card moves three places, over the place of a pile that has gone.",
     "This often means that an emptied pile still counts as a place. Gaps close at once.",
     "2C 3D 4D 5H 6C ...", .make = deal},
    {"last-card", "One move: the last card goes one place left.",
     "This often means that a scan stops before the last pile, or reads past it once that pile has "
     "gone.",
     "... 2C 3C", .make = deal},
    {"last-card-three-places", "One move: the last card goes three places left.",
     "This often means that a scan stops before the last pile, or reads past it once that pile has "
     "gone.",
     "... 2C 3D 4S 5C", .make = deal},
    {"two-decks", "A deck with one move, then a deck with none.",
     "This often means that piles or counters are left over from the deck before, or that only one "
     "deck is read.",
     "2C 3C ... / ...", .make = deal},
    {"one-pile", "A game that ends as one pile.",
     "This often means that the line says \"1 piles\", that a pile cannot hold 52 cards, or that "
     "play stops when two piles are left.",
     WIN, .make = deal, .only_if.outputs = "1 piles ...|2 piles ..."},
    {"two-piles", "A game that ends as two piles.",
     "This often means that the singular is used for more than one pile.", TWO_PILES, .make = deal,
     .only_if.outputs = "2 pile remaining: 51 1"},
    {"after-a-win", "A game that ends as one pile, then a deck with no move.",
     "This often means that a flag or a count is left over from the deck before.", WIN " / ...",
     .make = deal},
    {"long-game", "A game of 194 moves.",
     "This often means that the moves or the passes over the row are limited, or that a rare order "
     "of moves goes wrong.",
     LONG_GAME, .make = deal},
    {"many-decks", "300 shuffled decks.",
     "This often means that an array is too small for all the decks, that the program is too slow, "
     "or that a bug shows only in a long game.",
     .make = make_shuffled, .is_large = true},
    {0},
};
