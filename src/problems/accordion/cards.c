#include "problems/accordion/cards.h"

#define SUITS_OF(rank) rank "C", rank "D", rank "H", rank "S"
static const char NAMES[DECK_SIZE][3] = {
    SUITS_OF("A"), SUITS_OF("2"), SUITS_OF("3"), SUITS_OF("4"), SUITS_OF("5"),
    SUITS_OF("6"), SUITS_OF("7"), SUITS_OF("8"), SUITS_OF("9"), SUITS_OF("T"),
    SUITS_OF("J"), SUITS_OF("Q"), SUITS_OF("K"),
};

// Each is one more than the rank or the suit that is written with that byte, or 0.
static const uint8_t RANK_OF_BYTE[256] = {
    ['A'] = 1,  ['a'] = 1,  ['2'] = 2,  ['3'] = 3,  ['4'] = 4,  ['5'] = 5,
    ['6'] = 6,  ['7'] = 7,  ['8'] = 8,  ['9'] = 9,  ['T'] = 10, ['t'] = 10,
    ['J'] = 11, ['j'] = 11, ['Q'] = 12, ['q'] = 12, ['K'] = 13, ['k'] = 13,
};
static const uint8_t SUIT_OF_BYTE[256] = {
    ['C'] = 1, ['c'] = 1, ['D'] = 2, ['d'] = 2, ['H'] = 3, ['h'] = 3, ['S'] = 4, ['s'] = 4};

const char *card_name(Card card) {
    return NAMES[card];
}

// Returns the end of the card that the text starts with, or NULL. It reads past no NUL.
static inline const char *scan_card(const char *text, Card *card) {
    unsigned rank = RANK_OF_BYTE[(unsigned char)*text];
    if (rank == 0) {
        if (*text != '1' || *++text != '0')
            return NULL;
        rank = RANK_OF_BYTE['T'];
    }

    unsigned suit = SUIT_OF_BYTE[(unsigned char)text[1]];
    *card = (Card)((rank - 1) * SUIT_COUNT + suit - 1);
    return suit != 0 ? text + 2 : NULL;
}

bool card_read(Span text, Card *card) {
    size_t size = span_starts_with(text, "10") ? strlen("10H") : strlen("TH");
    return text.size == size && scan_card(text.data, card) != NULL;
}

const char *cards_scan(const char *text, const char gap[2], Card *cards, size_t count) {
    char first = gap[0];
    char second = gap[1];
    for (size_t i = 0;; i++) {
        text = scan_card(text, &cards[i]);
        if (!text || i + 1 == count)
            return text;
        if (*text++ != first || (second && *text++ != second))
            return NULL;
    }
}

bool deck_add_card(DeckBuilder *builder, Span text, Error *error) {
    Card card;
    if (!card_read(text, &card))
        return FAIL(error, ERROR_INVALID_CARD,
                    "Card %zu, %s, is not a card. A card is a rank (A, 2 to 9, T or 10, J, Q, K) "
                    "and then a suit (C, D, H, S), such as \"QD\".",
                    builder->count + 1, quote(text).text);

    if (builder->count < DECK_SIZE)
        builder->deck.cards[builder->count] = card;
    builder->count++;
    return true;
}

static uint64_t set_of(const Card *cards, size_t count) {
    uint64_t set = 0;
    for (size_t i = 0; i < count; i++)
        set |= UINT64_C(1) << cards[i];
    return set;
}

static void add_missing(uint64_t missing, Error *error) {
    enum { MAX_LISTED = 4 };
    int count = __builtin_popcountll(missing);
    for (int i = 0; i < count && i < MAX_LISTED; i++, missing &= missing - 1) {
        const char *joint = i == 0 ? ";" : list_joint((size_t)i, i + 1 == count, " and");
        error_add(error, "%s %s", joint, card_name((Card)__builtin_ctzll(missing)));
    }

    if (count > MAX_LISTED)
        error_add(error, " and %d more", count - MAX_LISTED);
    if (count > 0)
        error_add(error, " %s missing", count == 1 ? "is" : "are");
    error_add(error, ".");
}

bool deck_finish(const DeckBuilder *builder, size_t *repeated, Error *error) {
    const Card *cards = builder->deck.cards;
    uint64_t all = (UINT64_C(1) << DECK_SIZE) - 1;

    if (builder->count != DECK_SIZE) {
        error_set(error, ERROR_WRONG_CARD_COUNT, "The deck has %zu card%s, and must have 52",
                  builder->count, builder->count == 1 ? "" : "s");
        add_missing(builder->count < DECK_SIZE ? all & ~set_of(cards, builder->count) : 0, error);
        return false;
    }

    uint64_t missing = all & ~set_of(cards, DECK_SIZE);
    if (missing == 0)
        return true;

    const Card *first = NULL;
    size_t second = 0;
    while (!first) {
        second++;
        first = memchr(cards, cards[second], second);
    }
    *repeated = second;

    error_set(error, ERROR_DUPLICATE_CARD, "%s appears twice, as card %td and card %zu",
              card_name(*first), first - cards + 1, second + 1);
    add_missing(missing, error);
    return false;
}
