// The first moves of a game, each beside the top cards that it starts from.
#include "tutor/accordion/accordion.h"

enum { MAX_SHOWN_MOVES = 6, MAX_SHOWN_PILES = 9 };

typedef struct {
    Card tops[DECK_SIZE];
    size_t count;
    Card under[DECK_SIZE]; // by card
} Layout;

static void make_move(Layout *layout, Move move) {
    layout->tops[move.to] = move.card;
    layout->tops[move.from] = layout->under[move.card];
    layout->under[move.card] = move.onto;
    if (move.emptied)
        memmove(&layout->tops[move.from], &layout->tops[move.from + 1],
                --layout->count - move.from);
}

static void draw_tops(const Layout *layout, size_t first, size_t moving, Buffer *out) {
    buffer_append_text(out, first > 0 ? "..." : "");
    for (size_t i = first; i < first + MAX_SHOWN_PILES; i++)
        buffer_printf(out, i == moving ? "[%2s]" : " %2s ",
                      i < layout->count ? card_name(layout->tops[i]) : "");
    buffer_append_text(out, first + MAX_SHOWN_PILES < layout->count ? "..." : "   ");
}

static bool is_in_view(size_t first, Move move) {
    return move.to >= first && move.from < first + MAX_SHOWN_PILES;
}

void accordion_draw(Context *context, const void *one_case, Span output, Buffer *out) {
    const Deck *deck = one_case;
    Game game;
    accordion_record(deck->cards, DECK_SIZE, &game);
    Layout layout = {.count = DECK_SIZE};
    memcpy(layout.tops, deck->cards, DECK_SIZE);
    size_t first = 0;
    for (size_t i = 0; i < game.move_count && i < MAX_SHOWN_MOVES; i++) {
        Move move = game.moves[i];
        if (!is_in_view(first, move))
            first = move.from < MAX_SHOWN_PILES ? 0 : move.from - MAX_SHOWN_PILES + 3U;
        draw_tops(&layout, first, move.from, out);
        buffer_printf(out, "  %s goes from pile %d onto %s\n", card_name(move.card), move.from + 1,
                      card_name(move.onto));
        make_move(&layout, move);
    }
    draw_tops(&layout, first, SIZE_MAX, out);
    if (game.move_count > MAX_SHOWN_MOVES)
        buffer_printf(out, "  and so on, for %zu moves in all\n", game.move_count);
    else
        buffer_append_text(out, "  no card can move\n");
}
