// Puts the first difference in an accordion output into words.
#include "problems/accordion/accordion.h"

enum { WORDS_BEFORE_SIZES = 3 }; // "6 piles remaining:"

void accordion_describe(Context *context, const void *cases, size_t count, const Comparison *wrong,
                        Buffer *out) {
    if (count == 0) {
        buffer_printf(out, "The input holds no deck, so nothing is to be printed; %s.",
                      comparison_outcome(wrong, "").text);
        return;
    }
    const Deck *deck = (const Deck *)cases + wrong->expected_line_index;
    Piles piles = accordion_solve(deck->cards, DECK_SIZE);
    buffer_printf(out, "Deck %zu (input line %u) ends as ", wrong->expected_line_index + 1,
                  deck->line);
    if (piles.count == 1)
        buffer_append_text(out, "one pile");
    else
        buffer_printf(out, "%zu piles", piles.count);

    if (wrong->expected.found.size == 0) {
        buffer_printf(out, ", and is the last; %s.", comparison_outcome(wrong, "").text);
        return;
    }
    if (wrong->index_in_line >= WORDS_BEFORE_SIZES) {
        size_t pile = wrong->index_in_line - WORDS_BEFORE_SIZES;
        buffer_printf(out, ", and pile %zu holds %u card%s", pile + 1, piles.sizes[pile],
                      piles.sizes[pile] == 1 ? "" : "s");
    }
    buffer_printf(out, ": expected %s, found %s.", quote(wrong->expected.found).text,
                  wrong->actual.found.size > 0 ? quote(wrong->actual.found).text
                                               : "the end of the output");
}
