// Generated accordion inputs. Their bytes are frozen: see Recipe.
#include "tutor/accordion/accordion.h"

enum { FIRST_CLIMB = 4000, NEXT_CLIMB = 8, LONG_GAME_TRIES = 16, MAX_AHEAD = 16 };

static void swap(Card *one, Card *other) {
    Card kept = *one;
    *one = *other;
    *other = kept;
}

static void deal_shuffled(Random *random, Card *cards) {
    random_order(random, cards, DECK_SIZE);
}

// Other names for the ranks and suits leave the game as it is.
static void rename_cards(Random *random, Card *cards) {
    uint8_t ranks[RANK_COUNT];
    uint8_t suits[SUIT_COUNT];
    random_order(random, ranks, RANK_COUNT);
    random_order(random, suits, SUIT_COUNT);
    for (size_t i = 0; i < DECK_SIZE; i++)
        cards[i] = (Card)(ranks[card_rank(cards[i])] * SUIT_COUNT + suits[card_suit(cards[i])]);
}

// Brings a later card that fits to `place`, if one is left.
static bool deal_fitting(Card *cards, size_t place, Fit fit) {
    for (size_t i = place; i < DECK_SIZE; i++) {
        if (fit_at(cards, place, cards[i]) == fit) {
            swap(&cards[place], &cards[i]);
            return true;
        }
    }
    return false;
}

// None of the first `length` cards can move as dealt, except the one at `odd_place`.
static void deal_stuck(Random *random, Card *cards, size_t length, size_t odd_place, Fit odd_fit) {
    for (size_t place = 0; place < length;) {
        deal_shuffled(random, cards);
        for (place = 0; place < length; place++)
            if (!deal_fitting(cards, place, place == odd_place ? odd_fit : NEITHER))
                break;
    }
}

static void deal_no_move(Random *random, Card *cards) {
    deal_stuck(random, cards, DECK_SIZE, 0, NEITHER);
}

static void deal_move_onto_first(Random *random, Card *cards) {
    bool far = random_one_in(random, 2);
    deal_stuck(random, cards, DECK_SIZE, far ? 3 : 1, far ? THREE_BACK : ONE_BACK);
}

static void deal_move_of_last(Random *random, Card *cards) {
    deal_stuck(random, cards, DECK_SIZE, DECK_SIZE - 1,
               (Fit)random_between(random, ONE_BACK, BOTH));
}

static void deal_late_start(Random *random, Card *cards) {
    deal_stuck(random, cards, (size_t)random_between(random, 20, 48), 0, NEITHER);
}

static void deal_choices(Random *random, Card *cards) {
    deal_shuffled(random, cards);
    for (size_t place = 0; place < DECK_SIZE; place++)
        deal_fitting(cards, place, place % 4 == 3 ? BOTH : NEITHER);
}

static void deal_sorted(Random *random, Card *cards) {
    bool by_suit = random_one_in(random, 2);
    for (unsigned i = 0; i < DECK_SIZE; i++)
        cards[i] = (Card)(by_suit ? i % RANK_COUNT * SUIT_COUNT + i / RANK_COUNT : i);
    rename_cards(random, cards);
}

// Decks are solved sooner together, so this shuffles ahead, and then winds the numbers back.
static void deal_until_piles(Random *random, Card *cards, size_t wanted) {
    for (;;) {
        Deck decks[MAX_AHEAD];
        Random after[MAX_AHEAD];
        for (size_t i = 0; i < MAX_AHEAD; i++) {
            deal_shuffled(random, decks[i].cards);
            after[i] = *random;
        }

        Piles piles[MAX_AHEAD];
        accordion_solve_all(decks, MAX_AHEAD, piles);
        for (size_t i = 0; i < MAX_AHEAD; i++) {
            if (piles[i].count == wanted) {
                memcpy(cards, decks[i].cards, DECK_SIZE);
                *random = after[i];
                return;
            }
        }
    }
}

static void deal_win(Random *random, Card *cards) {
    deal_until_piles(random, cards, 1);
}

static void deal_two_piles(Random *random, Card *cards) {
    deal_until_piles(random, cards, 2);
}

// Exchanges two cards again and again, keeping each change that makes the game no cheaper. It tries
// `ahead` changes together, as if none were kept, and winds the numbers back to the first that is.
static void climb(Random *random, Card *cards, size_t steps, size_t ahead) {
    size_t best = accordion_solve(cards, DECK_SIZE).scanned;
    while (steps > 0) {
        Deck decks[MAX_AHEAD];
        Random after[MAX_AHEAD];
        size_t count = at_most(steps, ahead);
        for (size_t i = 0; i < count; i++) {
            memcpy(decks[i].cards, cards, DECK_SIZE);
            Card *one = &decks[i].cards[random_below(random, DECK_SIZE)];
            Card *other = &decks[i].cards[random_below(random, DECK_SIZE)];
            swap(one, other);
            after[i] = *random;
        }

        Piles piles[MAX_AHEAD];
        accordion_solve_all(decks, count, piles);
        size_t last = 0;
        while (last + 1 < count && piles[last].scanned < best)
            last++;

        *random = after[last];
        steps -= last + 1;
        if (piles[last].scanned >= best) {
            best = piles[last].scanned;
            memcpy(cards, decks[last].cards, DECK_SIZE);
        }
    }
}

static void deal_long_game(Random *random, Card *cards) {
    deal_late_start(random, cards);
    climb(random, cards, LONG_GAME_TRIES, 4);
}

// A prime number of kinds, for recipe_kind.
static void (*const EDGE_DEALS[11])(Random *, Card *) = {
    deal_sorted,    deal_win,          deal_no_move,         deal_choices,
    deal_two_piles, deal_move_of_last, deal_long_game,       deal_shuffled,
    deal_win,       deal_late_start,   deal_move_onto_first,
};

// `cards` holds the deck before, which the worst shape goes on improving.
static void deal_next(Recipe recipe, Random *random, uint32_t index, Card *cards) {
    if (recipe.shape == SHAPE_EDGE) {
        EDGE_DEALS[recipe_kind(recipe, index, COUNT_OF(EDGE_DEALS))](random, cards);
    } else if (recipe.shape == SHAPE_RANDOM) {
        deal_shuffled(random, cards);
    } else {
        if (index == 0)
            deal_late_start(random, cards);
        climb(random, cards, index == 0 ? FIRST_CLIMB : NEXT_CLIMB, NEXT_CLIMB);
        rename_cards(random, cards);
    }
}

void accordion_generate(Recipe recipe, Buffer *items) {
    Random random = recipe_random(recipe);
    Deck deck = {0};
    for (uint32_t i = 0; i < recipe.count; i++) {
        deal_next(recipe, &random, i, deck.cards);
        ITEMS_ADD(items, deck);
    }
}
