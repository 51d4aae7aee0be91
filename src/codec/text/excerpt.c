#include "codec/text/excerpt.h"

#include "base/buffer.h"
#include "base/utf8.h"
#include "codec/text/tokens.h"

// The part of a side's line that may be shown before its spot.
typedef struct {
    Span text;
    bool is_cut;
    size_t tokens; // the whole ones, which are its last
} Lead;

static size_t count_tokens(Span text) {
    size_t count = 0;
    while (take_token(&text).size > 0)
        count++;
    return count;
}

// Half the length, or more where the line ends sooner.
static Lead lead_of(const Side *side, size_t length) {
    if (!side->line.data)
        return (Lead){.tokens = SIZE_MAX};
    Span text = span_between(side->line.data, side->spot);
    size_t after = utf8_length(utf8_prefix(span_between(side->spot, span_end(side->line)), length));
    size_t room = length - (after < length / 2 ? after : length / 2);
    size_t before = utf8_length(text);
    if (before <= room)
        return (Lead){text, false, count_tokens(text)};
    text = span_skip(text, utf8_prefix(text, before - room).size);
    size_t tokens = count_tokens(text);
    return (Lead){text, true, tokens - (tokens > 0 && !output_is_blank((Span){text.data, 1}))};
}

static Span last_tokens(Span text, size_t count) {
    size_t all = count_tokens(text);
    if (all == 0)
        return text;
    for (size_t i = count; i < all; i++)
        take_token(&text);
    const char *end = span_end(text);
    return span_between(take_token(&text).data, end);
}

const char *showable_string(Arena *arena, Span bytes) {
    Buffer text = {.arena = arena};
    while (bytes.size > 0) {
        Character character = utf8_first(bytes);
        bool is_kept = character.valid && character.code != 0;
        buffer_append(&text, is_kept ? (Span){bytes.data, character.size} : span_of("\uFFFD"));
        bytes = span_skip(bytes, character.size);
    }
    return buffer_span(&text).data;
}

static Excerpt excerpt_from(Arena *arena, const Side *side, Span lead, size_t length) {
    if (!side->line.data)
        return (Excerpt){0};
    Span shown = utf8_prefix(span_between(lead.data, span_end(side->line)), length);
    return (Excerpt){showable_string(arena, shown), utf8_length(lead)};
}

Excerpts excerpts_of(Arena *arena, const Comparison *comparison, size_t length) {
    Lead expected = lead_of(&comparison->expected, length);
    Lead actual = lead_of(&comparison->actual, length);
    if (expected.is_cut || actual.is_cut) {
        size_t tokens = expected.tokens < actual.tokens ? expected.tokens : actual.tokens;
        expected.text = last_tokens(expected.text, tokens);
        actual.text = last_tokens(actual.text, tokens);
    }
    return (Excerpts){excerpt_from(arena, &comparison->expected, expected.text, length),
                      excerpt_from(arena, &comparison->actual, actual.text, length)};
}
