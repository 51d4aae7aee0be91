// Accordion as judge text: decks up to a "#" in, a line a deck out.
#include "problems/accordion/accordion.h"

#include "codec/text/title.h"

static const NoteKind DECK_LAYOUT = {"deck_layout",
                                     "A deck is not written as two lines of 26 cards."};
static const NoteKind CARD_SPELLING = {
    "card_spelling", "A card is in lower case or has 10 for T; the judge's are two capitals."};
static const NoteKind NO_TERMINATOR = {
    "missing_terminator", "The input has no closing \"#\", for which a program may wait forever."};

// Where a card stands. Its column takes time to count, so that waits for a fault.
typedef struct {
    Line line;
    const char *spot;
} Source;

typedef struct {
    TextReader *text;
    Buffer *decks;
    Dealer dealer;
    Source sources[DECK_SIZE]; // of the dealer's cards
} DeckReader;

static bool take_clean_line(TextReader *text, Card *cards) {
    const char *next = text->rest.data;
    for (size_t i = 0; i < CARDS_PER_LINE; i++, next += 3)
        if (!card_read_exact(next, &cards[i]) || (i + 1 < CARDS_PER_LINE && next[2] != ' '))
            return false;
    return text_take_clean_line(text, next - 1);
}

static void blame_card(DeckReader *reader, size_t index) {
    const Source *source = &reader->sources[index];
    reader->text->fault->place = line_place(&source->line, source->spot);
}

static bool finish_deck(DeckReader *reader) {
    size_t culprit = 0;
    if (!dealer_finish(&reader->dealer, &culprit, reader->text->fault)) {
        blame_card(reader, culprit);
        return false;
    }
    reader->dealer.count = 0;
    ITEMS_ADD(reader->decks, reader->dealer.deck);
    return true;
}

// The fast path: a deck just as the judge writes it. It takes nothing unless all is in order, so
// every fault is left for the tolerant path to find and explain.
static bool take_clean_deck(DeckReader *reader) {
    TextReader ahead = *reader->text;
    Dealer dealer = {.deck.line = (uint32_t)ahead.line + 1, .count = DECK_SIZE};
    size_t repeated;
    if (reader->dealer.count > 0 || !take_clean_line(&ahead, dealer.deck.cards) ||
        !take_clean_line(&ahead, dealer.deck.cards + CARDS_PER_LINE) ||
        !dealer_finish(&dealer, &repeated, ahead.fault))
        return false;
    *reader->text = ahead;
    ITEMS_ADD(reader->decks, dealer.deck);
    return true;
}

typedef struct {
    size_t words;
    size_t cards;
    bool two_in_a_row;
    bool all_short;
} Census;

static Census take_census(Cells cells) {
    Census census = {.all_short = true};
    bool after_card = false;
    for (Span word; cells_next(&cells, &word); census.words++) {
        Card card;
        bool is_card = card_read(word, &card);
        census.cards += is_card;
        census.two_in_a_row |= is_card && after_card;
        census.all_short &= word.size <= strlen("10H");
        after_card = is_card;
    }
    return census;
}

// One card among other words proves nothing: "as" is also the ace of spades.
static bool holds_cards(Census census) {
    return census.two_in_a_row || (census.words == 1 && census.cards == 1);
}

// Whether a word here that is no card is best reported as a misspelt one.
static bool is_meant_as_cards(const DeckReader *reader, const Line *line) {
    Census census = take_census(line->cells);
    return holds_cards(census) || (reader->dealer.count > 0 && census.all_short) ||
           (census.cards > 0 && !line_is_title(line));
}

static bool add_card(DeckReader *reader, const Line *line, Span word) {
    Dealer *dealer = &reader->dealer;
    size_t index = dealer->count;
    if (!dealer_add(dealer, word, reader->text->fault)) {
        reader->text->fault->place = line_place(line, word.data);
        return false;
    }
    if (index >= DECK_SIZE)
        return true;
    reader->sources[index] = (Source){*line, word.data};
    if (!span_is(word, card_name(dealer->deck.cards[index])))
        notes_add(reader->text->notes, &CARD_SPELLING, line->number);
    return true;
}

static bool refuse_overrun(DeckReader *reader, const Line *line, size_t before) {
    blame_card(reader, 0);
    return FAIL(reader->text->fault, FAULT_WRONG_CARD_COUNT,
                "The deck that starts on line %zu has %zu cards before line %zu and %zu after it. "
                "A deck has 52 cards and ends at the end of a line.",
                reader->sources[0].line.number, before, line->number, reader->dealer.count);
}

static bool read_cards(DeckReader *reader, const Line *line) {
    Dealer *dealer = &reader->dealer;
    size_t before = dealer->count;
    if (before == 0)
        dealer->deck.line = (uint32_t)line->number;
    Cells cells = line->cells;
    for (Span word; cells_next(&cells, &word);)
        if (!add_card(reader, line, word))
            return false;
    text_note_separators(reader->text, line);
    if (dealer->count - before != CARDS_PER_LINE)
        notes_add(reader->text->notes, &DECK_LAYOUT, line->number);
    if (dealer->count > DECK_SIZE && before > 0)
        return refuse_overrun(reader, line, before);
    return dealer->count < DECK_SIZE || finish_deck(reader);
}

static bool has_begun(const DeckReader *reader) {
    return reader->decks->size > 0 || reader->dealer.count > 0;
}

static bool read_line(DeckReader *reader, const Line *line) {
    if (is_meant_as_cards(reader, line))
        return read_cards(reader, line);
    if (line_is_title(line))
        return title_skip(reader->text, line, has_begun(reader), "card");
    return TEXT_FAIL(reader->text, line, line->first.data,
                     "Line %zu, %s, holds no cards. A deck is two lines of 26 cards such as "
                     "\"QD AD 8H\", and a line with \"#\" ends the input.",
                     line->number, quote(trim_blanks(line->text)).text);
}

// The judge reads nothing after the "#". Words there are harmless, but decks would be lost.
static bool check_after_terminator(TextReader *text, Line line, Cells words) {
    size_t terminator = line.number;
    bool has_cards = take_census(words).two_in_a_row;
    ReadResult result = READ_ONE;
    while (!has_cards && (result = text_next_line(text, &line)) == READ_ONE)
        has_cards = holds_cards(take_census(line_is_comment(&line, &words) ? words : line.cells));
    if (has_cards)
        return TEXT_FAIL(text, &line, line.first.data,
                         "Line %zu holds cards after the \"#\" on line %zu, where the judge stops "
                         "reading. If two files were joined, remove the \"#\" between them.",
                         line.number, terminator);
    return result == READ_END;
}

static bool finish_without_terminator(DeckReader *reader) {
    TextReader *text = reader->text;
    if (!has_begun(reader)) {
        text->fault->place = (Place){1, 1};
        return FAIL(
            text->fault, FAULT_INVALID_TEXT,
            "The text holds no deck. A deck is two lines of 26 cards such as \"QD AD 8H\".");
    }
    notes_add(text->notes, &NO_TERMINATOR, text->line);
    return reader->dealer.count == 0 || finish_deck(reader);
}

bool accordion_read_text(Context *context, TextReader *text, Buffer *cases) {
    DeckReader reader = {.text = text, .decks = cases};
    while (context->arena->failure == ARENA_OK) {
        if (take_clean_deck(&reader))
            continue;
        Line line;
        Cells words;
        ReadResult result = text_next_line(text, &line);
        if (result != READ_ONE)
            return result == READ_END && finish_without_terminator(&reader);
        if (line_is_comment(&line, &words))
            return (reader.dealer.count == 0 || finish_deck(&reader)) &&
                   check_after_terminator(text, line, words);
        if (!read_line(&reader, &line))
            return false;
    }
    return false;
}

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
