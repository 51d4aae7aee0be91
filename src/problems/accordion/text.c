// Accordion as judge text: decks up to a "#" in, a line for each deck out.
#include "codec/text/titles.h"
#include "problems/accordion/accordion.h"

static const NoteKind DECK_LAYOUT = {"deck_layout",
                                     "A deck is not written as two lines of 26 cards."};
static const NoteKind CARD_SPELLING = {
    "card_spelling", "A card is in lower case or has 10 for T. The judge uses upper case, and T."};
static const NoteKind NO_TERMINATOR = {
    "missing_terminator", "The input has no closing \"#\", for which a program may wait forever."};

static const NoteKind CARD_SPACING = {
    "card_spacing", "A line starts with a space, or has extra spaces between cards. "
                    "Many programs find a card by its column."};
static const NoteKind INDENTED_TERMINATOR = {
    "indented_terminator", "The \"#\" does not start its line, where many programs look for it."};
static const NoteKind AFTER_TERMINATOR = {
    "text_after_terminator",
    "Text follows the \"#\". Many programs stop only at a \"#\" that is alone on its line."};

// Where a card is. Its column takes time to count, so that waits for an error.
typedef struct {
    Line line;
    const char *spot;
} Source;

typedef struct {
    TextReader *text;
    Buffer *decks;
    DeckBuilder builder;
    Source sources[DECK_SIZE]; // of the builder's cards
    bool is_deck_ahead;        // known to be, while none has begun
} DeckReader;

static bool take_clean_line(TextReader *text, Card *cards) {
    const char *next = text->rest.data;
    for (size_t i = 0; i < CARDS_PER_LINE; i++, next += 3)
        if (!card_read_exact(next, &cards[i]) || (i + 1 < CARDS_PER_LINE && next[2] != ' '))
            return false;
    return text_take_clean_line(text, next - 1);
}

static void point_at_card(DeckReader *reader, size_t index) {
    const Source *source = &reader->sources[index];
    reader->text->error->place = line_place(&source->line, source->spot);
}

static bool finish_deck(DeckReader *reader) {
    size_t repeated = 0;
    if (!deck_finish(&reader->builder, &repeated, reader->text->error)) {
        point_at_card(reader, repeated);
        return false;
    }
    reader->builder.count = 0;
    ITEMS_ADD(reader->decks, reader->builder.deck);
    return true;
}

// The fast path: a deck just as the judge writes it. It takes nothing unless all is in order, so
// every error is left for the tolerant path to find and explain.
static bool take_clean_deck(DeckReader *reader) {
    TextReader ahead = *reader->text;
    DeckBuilder builder = {.deck.line = (uint32_t)ahead.line + 1, .count = DECK_SIZE};
    size_t repeated;
    if (reader->builder.count > 0 || !take_clean_line(&ahead, builder.deck.cards) ||
        !take_clean_line(&ahead, builder.deck.cards + CARDS_PER_LINE) ||
        !deck_finish(&builder, &repeated, ahead.error))
        return false;
    *reader->text = ahead;
    ITEMS_ADD(reader->decks, builder.deck);
    return true;
}

typedef struct {
    size_t words;
    size_t cards;
    bool two_in_a_row;
    bool all_short;
} WordCounts;

static WordCounts count_words(Cells cells) {
    WordCounts counts = {.all_short = true};
    bool after_card = false;
    for (Span word; cells_next(&cells, &word); counts.words++) {
        Card card;
        bool is_card = card_read(word, &card);
        counts.cards += is_card;
        counts.two_in_a_row |= is_card && after_card;
        counts.all_short &= word.size <= strlen("10H");
        after_card = is_card;
    }
    return counts;
}

// One card among other words proves nothing: "as" is also the ace of spades.
static bool holds_cards(WordCounts counts) {
    return counts.two_in_a_row || (counts.words == 1 && counts.cards == 1);
}

// Whether a word here that is no card is best reported as a misspelt one.
static bool is_meant_as_cards(const DeckReader *reader, const Line *line) {
    WordCounts counts = count_words(line->cells);
    return holds_cards(counts) || (reader->builder.count > 0 && counts.all_short) ||
           (counts.cards > 0 && !line_is_title(line, 0));
}

static bool add_card(DeckReader *reader, const Line *line, Span word) {
    DeckBuilder *builder = &reader->builder;
    size_t index = builder->count;
    if (!deck_add_card(builder, word, reader->text->error)) {
        reader->text->error->place = line_place(line, word.data);
        return false;
    }
    if (index >= DECK_SIZE)
        return true;
    reader->sources[index] = (Source){*line, word.data};
    if (!span_is(word, card_name(builder->deck.cards[index])))
        notes_add(reader->text->notes, &CARD_SPELLING, line->number);
    return true;
}

static bool refuse_overrun(DeckReader *reader, const Line *line, size_t before) {
    point_at_card(reader, 0);
    return FAIL(reader->text->error, ERROR_WRONG_CARD_COUNT,
                "The deck that starts on line %zu has %zu cards before line %zu and %zu after it. "
                "A deck has 52 cards and ends at the end of a line.",
                reader->sources[0].line.number, before, line->number, reader->builder.count);
}

static bool has_begun(const DeckReader *reader) {
    return reader->decks->size > 0 || reader->builder.count > 0;
}

static bool read_cards(DeckReader *reader, const Line *line) {
    DeckBuilder *builder = &reader->builder;
    size_t before = builder->count;
    text_note_record(reader->text, line, has_begun(reader) ? &BLANK_LINE : NULL);
    if (before == 0)
        builder->deck.line = (uint32_t)line->number;
    Cells cells = line->cells;
    const char *due = line->text.data;
    for (Span word; cells_next(&cells, &word); due = span_end(word) + 1) {
        if (!add_card(reader, line, word))
            return false;
        if (cells.separator == BLANKS &&
            (word.data != due || (due > line->text.data && due[-1] == '\t')))
            notes_add(reader->text->notes, &CARD_SPACING, line->number);
    }
    if (builder->count - before != CARDS_PER_LINE)
        notes_add(reader->text->notes, &DECK_LAYOUT, line->number);
    if (builder->count > DECK_SIZE && before > 0)
        return refuse_overrun(reader, line, before);
    return builder->count < DECK_SIZE || finish_deck(reader);
}

static bool read_line(DeckReader *reader, const Line *line) {
    if (is_meant_as_cards(reader, line))
        return read_cards(reader, line);
    if (line_is_title(line, 0))
        return title_skip(reader->text, line, has_begun(reader), "card");
    return TEXT_FAIL(reader->text, line, line->first.data,
                     "Line %zu, %s, holds no cards. A deck is two lines of 26 cards such as "
                     "\"QD AD 8H\", and a line with \"#\" ends the input.",
                     line->number, quote(trim_blanks(line->text)).text);
}

// The judge reads nothing after the "#". Words there are harmless, but decks would be lost.
static bool check_after_terminator(TextReader *text, Line line, const char *mark) {
    size_t terminator = line.number;
    Span rest = trim_blanks(span_between(mark + 1, span_end(line.text)));
    if (mark != line.text.data)
        notes_add(text->notes, &INDENTED_TERMINATOR, line.number);
    if (rest.size > 0)
        notes_add(text->notes, &AFTER_TERMINATOR, line.number);
    bool has_cards = count_words(cells_of(rest)).two_in_a_row;
    ReadResult result = READ_ONE;
    while (!has_cards && (result = text_next_line(text, &line)) == READ_ONE) {
        Cells words;
        text_skip_line(text, &line, &AFTER_TERMINATOR);
        has_cards = holds_cards(count_words(line_is_comment(&line, &words) ? words : line.cells));
    }
    if (has_cards)
        return TEXT_FAIL(text, &line, line.first.data,
                         "Line %zu holds cards after the \"#\" on line %zu, where the judge stops "
                         "reading. If two files were joined, remove the \"#\" between them.",
                         line.number, terminator);
    return result == READ_END;
}

// A "#" with words is a Markdown heading where no deck comes before it and a whole one follows.
static bool is_heading(DeckReader *reader, Cells words) {
    WordCounts counts = count_words(words);
    if (has_begun(reader) || counts.words == 0 || counts.two_in_a_row)
        return false;
    TextReader ahead = {.rest = reader->text->rest, .error = &(Error){0}};
    size_t cards = 0;
    for (Line line; !reader->is_deck_ahead && text_next_line(&ahead, &line) == READ_ONE;) {
        cards += count_words(line.cells).cards;
        reader->is_deck_ahead = cards >= DECK_SIZE;
    }
    return reader->is_deck_ahead;
}

// The "#" that ends the input, at the start of a line or as a word after its cards; or NULL.
static const char *find_terminator(const Line *line) {
    Cells cells = line->cells;
    if (line_is_comment(line, &cells))
        return memchr(line->text.data, '#', line->text.size);
    Card card;
    for (Span word; cells_next(&cells, &word);)
        if (!card_read(word, &card))
            return span_starts_with(word, "#") ? word.data : NULL;
    return NULL;
}

static bool finish_at_terminator(DeckReader *reader, const Line *line, const char *mark) {
    Line cards = *line;
    cards.cells = cells_of(span_between(line->text.data, mark));
    Cells words;
    if (!line_is_comment(line, &words) && !read_cards(reader, &cards))
        return false;
    return (reader->builder.count == 0 || finish_deck(reader)) &&
           check_after_terminator(reader->text, *line, mark);
}

static bool finish_without_terminator(DeckReader *reader) {
    TextReader *text = reader->text;
    if (!has_begun(reader)) {
        text->error->place = (Place){1, 1};
        return FAIL(
            text->error, ERROR_INVALID_TEXT,
            "The text holds no deck. A deck is two lines of 26 cards such as \"QD AD 8H\".");
    }
    notes_add(text->notes, &NO_TERMINATOR, text->line);
    return reader->builder.count == 0 || finish_deck(reader);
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
        if (line_is_comment(&line, &words) && is_heading(&reader, words)) {
            title_skip(text, &line, false, "card");
            continue;
        }
        const char *mark = find_terminator(&line);
        if (mark)
            return finish_at_terminator(&reader, &line, mark);
        if (!read_line(&reader, &line))
            return false;
    }
    return false;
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
