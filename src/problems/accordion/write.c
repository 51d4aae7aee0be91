// Accordion as judge text: decks, and the line that answers one.
#include "problems/accordion/accordion.h"

void accordion_write_input(Context *context, Items items, Buffer *out) {
    const Deck *decks = items.data;
    for (const Deck *deck = decks; deck < decks + items.count; deck++) {
        for (size_t i = 0; i < DECK_SIZE; i++) {
            buffer_append_text(out, card_name(deck->cards[i]));
            buffer_append_text(out, (i + 1) % CARDS_PER_LINE == 0 ? "\n" : " ");
        }
    }
    buffer_append_text(out, "#\n");
}

void accordion_write_piles(const Piles *piles, Buffer *out) {
    buffer_append_integer(out, (int64_t)piles->count, ' ');
    buffer_append_text(out, piles->count == 1 ? "pile remaining: " : "piles remaining: ");
    for (size_t i = 0; i < piles->count; i++)
        buffer_append_integer(out, piles->sizes[i], i + 1 < piles->count ? ' ' : '\n');
}

void accordion_answer_text(Context *context, const void *one_case, Buffer *out) {
    Piles piles = accordion_solve(((const Deck *)one_case)->cards, DECK_SIZE);
    accordion_write_piles(&piles, out);
}
