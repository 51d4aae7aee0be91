// A game in text: its first moves beside the top cards that they start from, or all its moves.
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
