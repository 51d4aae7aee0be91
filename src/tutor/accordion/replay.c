// Plays a game step by step: by the rules that people often write by mistake, to see what they
// would print; and by the right ones, to show it.
#include "tutor/accordion/accordion.h"

typedef struct {
    bool moves_whole_pile;
    bool moves_pile_card_by_card; // so that it lands upside down
    bool prefers_one_place;
    bool goes_on_after_move;
} Rules;

typedef struct {
    Piles piles;
    Card tops[DECK_SIZE];
    Card under[DECK_SIZE]; // by card
} Layout;

// How far the pile's top card moves, or 0.
static size_t reach(const Layout *row, size_t from, Rules rules) {
    Fit fit = fit_at(row->tops, from, row->tops[from]);
    return fit == THREE_BACK || (fit == BOTH && !rules.prefers_one_place) ? 3 : fit != NEITHER;
}

// Returns whether the pile is gone.
static bool move_card(Layout *row, size_t from, size_t to, Rules rules) {
    uint8_t *sizes = row->piles.sizes;
    uint8_t moved = rules.moves_whole_pile ? sizes[from] : 1;
    Card card = row->tops[from];
    row->tops[from] = row->under[card];
    row->under[card] = row->tops[to];
    row->tops[to] = card;
    sizes[to] += moved;
    sizes[from] -= moved;
    if (sizes[from] > 0)
        return false;

    size_t after = --row->piles.count - from;
    memmove(&row->tops[from], &row->tops[from + 1], after);
    memmove(&sizes[from], &sizes[from + 1], after);
    return true;
}

// Returns whether anything moved.
static bool sweep(Layout *row, Rules rules) {
    bool moved = false;
    for (size_t from = 1; from < row->piles.count;) {
        size_t places = reach(row, from, rules);
        if (places == 0) {
            from++;
            continue;
        }

        moved = true;
        bool gone = move_card(row, from, from - places, rules);
        while (!gone && rules.moves_pile_card_by_card)
            gone = move_card(row, from, from - places, rules);
        from = rules.goes_on_after_move ? from + !gone : from - places;
    }
    return moved;
}

static Layout row_of(const Deck *deck) {
    Layout row = {.piles.count = DECK_SIZE};
    memcpy(row.tops, deck->cards, DECK_SIZE);
    memset(row.piles.sizes, 1, DECK_SIZE);
    return row;
}

static bool write_game(const Deck *deck, Rules rules, Buffer *out) {
    Layout row = row_of(deck);
    while (sweep(&row, rules))
        continue;
    accordion_write_piles(&row.piles, out);
    return true;
}

static bool write_plural(Context *context, const void *one_case, Buffer *out) {
    Piles piles = accordion_solve(((const Deck *)one_case)->cards, DECK_SIZE);
    if (piles.count == 1)
        buffer_append_text(out, "1 piles remaining: 52\n");
    else
        accordion_write_piles(&piles, out);
    return true;
}

static bool write_whole_pile(Context *context, const void *deck, Buffer *out) {
    return write_game(deck, (Rules){.moves_whole_pile = true}, out);
}

static bool write_pile_card_by_card(Context *context, const void *deck, Buffer *out) {
    return write_game(deck, (Rules){.moves_pile_card_by_card = true}, out);
}

static bool write_one_before_three(Context *context, const void *deck, Buffer *out) {
    return write_game(deck, (Rules){.prefers_one_place = true}, out);
}

static bool write_no_restart(Context *context, const void *deck, Buffer *out) {
    return write_game(deck, (Rules){.goes_on_after_move = true}, out);
}

void accordion_describe_unfinished(const void *one_case, Span output, Buffer *out) {
    const Deck *deck = one_case;
    Game game;
    accordion_record(deck->cards, DECK_SIZE, &game);
    Layout row = row_of(deck);
    Buffer line = {.arena = out->arena};

    for (size_t done = 1; done < game.move_count; done++) {
        const Move *next = &game.moves[done];
        move_card(&row, next[-1].from, next[-1].to, (Rules){0});
        line.size = 0;
        accordion_write_piles(&row.piles, &line);
        if (have_same_tokens(output, buffer_span(&line))) {
            buffer_printf(out,
                          "The output is the row after move %zu of %zu, and %s can still move, "
                          "from pile %d onto %s. "
                          "After each move, look again from the left, until no card can move.",
                          done, game.move_count, card_name(next->card), next->from + 1,
                          card_name(next->onto));
            return;
        }
    }
}

const Mistake ACCORDION_MISTAKES[] = {
    {"plural", LIKE_A_PROGRAM "prints \"1 piles\". For one pile the word is \"pile\".",
     .write = write_plural},
    {"whole_pile", LIKE_A_PROGRAM "moves the whole pile. Only its top card moves.",
     .write = write_whole_pile},
    {"whole_pile",
     LIKE_A_PROGRAM "moves the whole pile, one card at a time. Only its top card moves.",
     .write = write_pile_card_by_card},
    {"one_before_three",
     LIKE_A_PROGRAM "moves a card one place when it could also move three. Three comes first.",
     .write = write_one_before_three},
    {"no_restart",
     LIKE_A_PROGRAM "goes on at the next pile after a move. Look again from the left, because the "
                    "leftmost card that can move always goes first.",
     .write = write_no_restart},
    {0},
};

enum { MAX_SHOWN_MOVES = 6, MAX_SHOWN_PILES = 9 };

static void draw_tops(const Layout *layout, size_t first, size_t moving, Buffer *out) {
    buffer_append_text(out, first > 0 ? "..." : "");
    for (size_t i = first; i < first + MAX_SHOWN_PILES; i++)
        buffer_printf(out, i == moving ? "[%2s]" : " %2s ",
                      i < layout->piles.count ? card_name(layout->tops[i]) : "");
    buffer_append_text(out, first + MAX_SHOWN_PILES < layout->piles.count ? "..." : "   ");
}

static bool is_in_view(size_t first, Move move) {
    return move.to >= first && move.from < first + MAX_SHOWN_PILES;
}

void accordion_draw(Context *context, const void *one_case, Span output, Buffer *out) {
    const Deck *deck = one_case;
    Game game;
    accordion_record(deck->cards, DECK_SIZE, &game);
    Layout layout = row_of(deck);
    size_t first = 0;

    for (size_t i = 0; i < game.move_count && i < MAX_SHOWN_MOVES; i++) {
        Move move = game.moves[i];
        if (!is_in_view(first, move))
            first = move.from < MAX_SHOWN_PILES ? 0 : move.from - MAX_SHOWN_PILES + 3U;
        draw_tops(&layout, first, move.from, out);
        buffer_printf(out, "  %s goes from pile %d onto %s\n", card_name(move.card), move.from + 1,
                      card_name(move.onto));
        move_card(&layout, move.from, move.to, (Rules){0});
    }

    draw_tops(&layout, first, SIZE_MAX, out);
    if (game.move_count > MAX_SHOWN_MOVES)
        buffer_printf(out, "  and so on, for %zu moves in all\n", game.move_count);
    else
        buffer_append_text(out, "  no card can move\n");
}

void accordion_explain(Context *context, const void *one_case, Buffer *out) {
    const Deck *deck = one_case;
    Game game;
    accordion_record(deck->cards, DECK_SIZE, &game);
    buffer_printf(out, "The deck on line %u. Piles are counted from the left.\n", deck->line);

    for (const Move *move = game.moves; move < game.moves + game.move_count; move++)
        buffer_printf(out, "  Move %td: %s goes from pile %d onto %s on pile %d (same %s).%s\n",
                      move - game.moves + 1, card_name(move->card), move->from + 1,
                      card_name(move->onto), move->to + 1,
                      card_suit(move->card) == card_suit(move->onto) ? "suit" : "rank",
                      move->emptied ? " The gap closes." : "");
    buffer_append_text(out, "  No card can move.\n");
}
