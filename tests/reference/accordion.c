// Keeps piles of card names, and looks again from the left after every move.
#include "reference.h"

#include <stdbool.h>
#include <string.h>

enum { CARDS = 52 };

typedef struct {
    char cards[CARDS][3];
    int size;
} Pile;

static bool tops_match(const Pile *one, const Pile *other) {
    const char *a = one->cards[one->size - 1];
    const char *b = other->cards[other->size - 1];
    return a[0] == b[0] || a[1] == b[1];
}

static bool move_once(Pile *piles, int *count) {
    for (int from = 1; from < *count; from++) {
        int to;
        if (from >= 3 && tops_match(&piles[from], &piles[from - 3]))
            to = from - 3;
        else if (tops_match(&piles[from], &piles[from - 1]))
            to = from - 1;
        else
            continue;
        memcpy(piles[to].cards[piles[to].size++], piles[from].cards[--piles[from].size], 3);
        if (piles[from].size == 0) {
            --*count;
            for (int i = from; i < *count; i++)
                piles[i] = piles[i + 1];
        }
        return true;
    }
    return false;
}

static bool read_deck(FILE *in, Pile *piles) {
    for (int i = 0; i < CARDS; i++) {
        if (fscanf(in, "%2s", piles[i].cards[0]) != 1 || piles[i].cards[0][0] == '#')
            return false;
        piles[i].size = 1;
    }
    return true;
}

void reference_accordion(FILE *in, FILE *out) {
    Pile piles[CARDS];
    while (read_deck(in, piles)) {
        int count = CARDS;
        while (move_once(piles, &count))
            continue;
        fprintf(out, "%d pile%s remaining:", count, count == 1 ? "" : "s");
        for (int i = 0; i < count; i++)
            fprintf(out, " %d", piles[i].size);
        fprintf(out, "\n");
    }
}
