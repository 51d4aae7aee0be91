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

// How the last line of cards was written. Its notes have been given, so the fast path may take more
// lines like it. It starts as the judge's style.
typedef struct {
    char gap[2];
    size_t cards_per_line;
    bool has_other_spelling;
} Style;

typedef struct {
    TextReader *text;
    Buffer *decks;
    DeckBuilder builder;
    Source sources[DECK_SIZE]; // of the builder's cards
    bool is_deck_ahead;        // a look ahead from a heading has found a whole deck
    Style style;
} DeckReader;

static bool has_judge_spelling(const char *text, const Card *cards, const Style *style) {
    size_t step = strlen("AS") + (style->gap[1] ? 2 : 1);
    for (size_t i = 0; i < style->cards_per_line; i++)
        if (memcmp(text + i * step, card_name(cards[i]), strlen("AS")) != 0)
            return false;
    return true;
}

static bool take_line_in_style(TextReader *text, const Style *style, Card *cards) {
    const char *end = cards_scan(text->rest.data, style->gap, cards, style->cards_per_line);
    if (!end)
        return false;

    bool spelling_needs_note = text->notes && !style->has_other_spelling;
    if (spelling_needs_note && !has_judge_spelling(text->rest.data, cards, style))
        return false;

    while (*end == ' ' || *end == style->gap[0])
        end++;
    return text_take_clean_line(text, end);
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

// The fast path. It takes nothing unless all is in order, so every error is left for the tolerant
// path to find and explain.
static bool take_deck_in_style(DeckReader *reader) {
    if (reader->builder.count > 0)
        return false;

    TextReader ahead = *reader->text;
    DeckBuilder builder = {.deck.line = (uint32_t)ahead.line + 1};
    for (; builder.count < DECK_SIZE; builder.count += reader->style.cards_per_line)
        if (!take_line_in_style(&ahead, &reader->style, builder.deck.cards + builder.count))
            return false;

    size_t repeated;
    if (!deck_finish(&builder, &repeated, ahead.error))
        return false;

    *reader->text = ahead;
    ITEMS_ADD(reader->decks, builder.deck);
    return true;
}

static void learn_style(Style *style, const Line *line, size_t card_count) {
    Cells cells = line->cells;
    Span first;
    Span second;
    if (card_count < 2 || DECK_SIZE % card_count != 0 || !cells_next(&cells, &first) ||
        !cells_next(&cells, &second))
        return;

    Span gap = span_between(span_end(first), second.data);
    if (!span_is_among(gap, STRINGS(" ", "  ", "\t", ",", ", ", ";", "; ")))
        return;
    style->gap[0] = gap.data[0];
    style->gap[1] = gap.size > 1 ? ' ' : '\0';
    style->cards_per_line = card_count;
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
    if (holds_cards(counts))
        return true;

    bool is_within_deck = reader->builder.count > 0;
    if (is_within_deck && counts.all_short)
        return true;
    return counts.cards > 0 && !line_is_title(line, 0);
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
    if (!span_is(word, card_name(builder->deck.cards[index]))) {
        notes_add(reader->text->notes, &CARD_SPELLING, line->number);
        reader->style.has_other_spelling = true;
    }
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

        bool follows_tab = due > line->text.data && due[-1] == '\t';
        if (cells.separator == BLANKS && (word.data != due || follows_tab))
            notes_add(reader->text->notes, &CARD_SPACING, line->number);
    }

    learn_style(&reader->style, line, builder->count - before);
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
    if (reader->builder.count > 0 && !finish_deck(reader))
        return false;

    return check_after_terminator(reader->text, *line, mark);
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
    DeckReader reader = {
        .text = text, .decks = cases, .style = {" ", .cards_per_line = CARDS_PER_LINE}};
    while (context->arena->failure == ARENA_OK) {
        if (take_deck_in_style(&reader))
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

void accordion_answer_text(Context *context, const void *cases, size_t count, Buffer *out) {
    Piles piles[CASES_AT_ONCE];
    accordion_solve_all(cases, count, piles);
    for (size_t i = 0; i < count; i++)
        accordion_write_piles(&piles[i], out);
}
