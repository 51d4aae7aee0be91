// Accordion as JSON: {"cards":...} in, the piles out.
#include "codec/place.h"
#include "problems/accordion/accordion.h"

static bool deal_array(const JsonValue *cards, DeckBuilder *builder, Error *error) {
    for (JsonValue item = json_first(cards); item.node; json_advance(&item)) {
        Span name;
        if (!json_read_string(&item, "a card such as \"QD\"", &name, error))
            return false;
        if (!deck_add_card(builder, name, error))
            return json_point_at(&item, error);
    }
    return true;
}

static bool point_at_card(const JsonValue *string, size_t index, Error *error) {
    error->item_name = "card";
    error->item_index = index;
    return json_point_at(string, error);
}

static bool deal_string(const JsonValue *cards, DeckBuilder *builder, Error *error) {
    Span rest;
    if (!json_read_string(cards, "52 cards, as an array or in one string", &rest, error))
        return false;

    if (cards_scan(rest.data, " ", builder->deck.cards, DECK_SIZE) == span_end(rest)) {
        builder->count = DECK_SIZE;
        return true;
    }

    while (rest.size > 0) {
        Cells cells = cells_of(take_input_line(&rest));
        for (Span name; cells_next(&cells, &name);)
            if (!deck_add_card(builder, name, error))
                return point_at_card(cards, builder->count, error);
    }
    return true;
}

bool accordion_read_json(Context *context, const JsonValue *value, void *one_case) {
    static const char *const NAMES[] = {"cards"};
    JsonValue cards;
    DeckBuilder builder = {0};
    if (!json_fields(value, NAMES, 1, &cards, context->error))
        return false;

    bool is_dealt = json_is_array(&cards) ? deal_array(&cards, &builder, context->error)
                                          : deal_string(&cards, &builder, context->error);
    if (!is_dealt)
        return false;

    JsonValue repeated = {.parent = &cards};
    *(Deck *)one_case = builder.deck;
    if (deck_finish(&builder, &repeated.index, context->error))
        return true;

    if (context->error->code != ERROR_DUPLICATE_CARD)
        return json_point_at(&cards, context->error);
    return json_is_array(&cards) ? json_point_at(&repeated, context->error)
                                 : point_at_card(&cards, repeated.index, context->error);
}

static Json *cards_json(const Card *cards, size_t count) {
    Json *array = json_array();
    for (size_t i = 0; i < count; i++)
        json_push(array, json_string(card_name(cards[i])));
    return array;
}

static Json *move_json(const Move *move) {
    bool by_suit = card_suit(move->card) == card_suit(move->onto);

    Json *object = json_object();
    json_set(object, "card", json_string(card_name(move->card)));
    json_set(object, "from", json_integer(move->from));
    json_set(object, "to", json_integer(move->to));
    json_set(object, "match", json_string(by_suit ? "suit" : "rank"));
    json_set(object, "emptied", json_boolean(move->emptied));
    return object;
}

static Json *explain(const Deck *deck) {
    Game game;
    accordion_record(deck->cards, DECK_SIZE, &game);

    Json *explanation = json_object();
    json_set(explanation, "cards", cards_json(deck->cards, DECK_SIZE));

    Json *moves = json_set(explanation, "moves", json_array());
    for (size_t i = 0; i < game.move_count; i++)
        json_push(moves, move_json(&game.moves[i]));

    Json *piles = json_set(explanation, "piles", json_array());
    const Card *bottom = game.cards;
    for (size_t i = 0; i < game.piles.count; bottom += game.piles.sizes[i++])
        json_push(piles, cards_json(bottom, game.piles.sizes[i]));

    return explanation;
}

static Json *sizes_json(Arena *arena, const Piles *piles) {
    Buffer text = {.arena = arena};
    buffer_append_text(&text, "[");
    for (size_t i = 0; i < piles->count; i++)
        buffer_append_integer(&text, piles->sizes[i], i + 1 < piles->count ? ',' : ']');
    return json_raw(&text);
}

static Json *summary_json(Arena *arena, const Piles *piles) {
    Buffer line = {.arena = arena};
    accordion_write_piles(piles, &line);
    line.size -= line.size > 0; // its newline
    return json_string(buffer_span(&line).data);
}

void accordion_answer_json(Context *context, const void *cases, size_t count, Json **answers) {
    const Deck *decks = cases;
    Piles piles[CASES_AT_ONCE];
    accordion_solve_all(decks, count, piles);

    for (size_t i = 0; i < count; i++) {
        Json *answer = answers[i] = json_object();
        json_set(answer, "pile_count", json_integer((int64_t)piles[i].count));
        json_set(answer, "pile_sizes", sizes_json(context->arena, &piles[i]));
        json_set(answer, "summary", summary_json(context->arena, &piles[i]));
        if (context->explain)
            json_set(answer, "explain", explain(&decks[i]));
    }
}
