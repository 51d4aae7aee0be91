#include "codec/text/compare.h"

#include "base/utf8.h"
#include "codec/encoding.h"
#include "codec/text/cells.h"
#include "codec/text/numeral.h"

#include <stdio.h>

enum { EXCERPT_LENGTH = 200 };

bool output_normalise(Arena *arena, Span bytes, Span *output) {
    Decoded decoded;
    if (!decode(arena, bytes, &decoded))
        return false;
    *output = decoded.text;
    if (!span_holds(decoded.text, '\r'))
        return true;
    char *start = arena_alloc(arena, decoded.text.size);
    if (!start)
        return false;
    char *out = start;
    for (Span rest = decoded.text; rest.size > 0; rest = span_skip(rest, 1))
        if (!span_starts_with(rest, "\r\n"))
            *out++ = rest.data[0];
    *output = span_between(start, out);
    return true;
}

static size_t leading_space(Span text) {
    bool is_control_space = text.size > 0 && text.data[0] >= '\t' && text.data[0] <= '\r';
    return is_control_space ? 1 : leading_blank(text);
}

// Empty at the end of the text.
static Span take_token(Span *rest) {
    for (size_t size; (size = leading_space(*rest)) > 0;)
        *rest = span_skip(*rest, size);
    const char *start = rest->data;
    while (rest->size > 0 && leading_space(*rest) == 0)
        *rest = span_skip(*rest, 1);
    return span_between(start, rest->data);
}

bool output_take_tokens(Span *output, Span tokens) {
    for (Span token; (token = take_token(&tokens)).size > 0;)
        if (!span_equals(token, take_token(output)))
            return false;
    return true;
}

bool output_is_blank(Span output) {
    return take_token(&output).size == 0;
}

static Side side_at(Span text, const char *spot, Span found) {
    const char *start = spot;
    while (start > text.data && start[-1] != '\n')
        start--;
    if (start == span_end(text))
        return (Side){found, {NULL, 0}, spot};
    const char *newline = memchr(spot, '\n', (size_t)(span_end(text) - spot));
    return (Side){found, span_between(start, newline ? newline + 1 : span_end(text)), spot};
}

// In an output only LF ends a line: a lone CR is one of the faults to be shown.
static Place place_of(Span text, const char *spot) {
    Place place = {1, 1};
    const char *start = text.data;
    for (const char *next = start; next < spot; next++) {
        if (*next == '\n') {
            place.line++;
            start = next + 1;
        }
    }
    place.column += utf8_length(span_between(start, spot));
    return place;
}

static Side side_of_character(Span text, size_t offset) {
    Span rest = span_skip(text, offset);
    return side_at(text, rest.data, utf8_prefix(rest, 1));
}

static Comparison compare_characters(Span expected, Span actual) {
    size_t same = 0;
    while (same < expected.size && same < actual.size && expected.data[same] == actual.data[same])
        same++;
    return (Comparison){.verdict = VERDICT_PRESENTATION_ERROR,
                        .expected = side_of_character(expected, same),
                        .actual = side_of_character(actual, same),
                        .place = place_of(actual, actual.data + same)};
}

// One output as its tokens are walked.
typedef struct {
    Span text;
    Span rest;
    Span gap; // the white space before the token
    Span token;
} Walk;

static void step(Walk *walk) {
    const char *start = walk->rest.data;
    walk->token = take_token(&walk->rest);
    walk->gap = span_between(start, walk->token.data);
}

static bool starts_line(const Walk *walk) {
    return span_holds(walk->gap, '\n');
}

// A side that has run out of tokens is shown where the other side's token would stand in it.
static Side side_of_token(const Walk *walk, const Walk *other) {
    if (walk->token.size > 0)
        return side_at(walk->text, walk->token.data, walk->token);
    if (!starts_line(other))
        return side_at(walk->text, walk->gap.data, walk->token);
    const char *newline = memchr(walk->gap.data, '\n', walk->gap.size);
    return newline ? side_at(walk->text, newline + 1, walk->token) : (Side){.found = walk->token};
}

static Place place_of_token(const Walk *actual, const Walk *expected) {
    if (actual->token.size > 0)
        return place_of(actual->text, actual->token.data);
    Place place = place_of(actual->text, actual->gap.data);
    if (starts_line(expected))
        return (Place){place.line + 1, 1};
    return (Place){place.line, place.column + expected->gap.size};
}

Comparison output_compare(Span expected, Span actual) {
    if (span_equals(expected, actual))
        return (Comparison){.verdict = VERDICT_ACCEPTED};
    Comparison result = {.verdict = VERDICT_WRONG_ANSWER};
    Walk right = {.text = expected, .rest = expected};
    Walk given = {.text = actual, .rest = actual};
    for (;; result.token_index++, result.index_in_line++) {
        step(&right);
        step(&given);
        if (right.token.size > 0 && starts_line(&right)) {
            result.expected_line_index++;
            result.index_in_line = 0;
        }
        if (!span_equals(right.token, given.token))
            break;
        if (right.token.size == 0)
            return compare_characters(expected, actual);
    }
    result.expected = side_of_token(&right, &given);
    result.actual = side_of_token(&given, &right);
    result.place = place_of_token(&given, &right);
    return result;
}

Outcome comparison_outcome(const Comparison *wrong) {
    Span found = wrong->actual.found;
    if (found.size == 0)
        return wrong->token_index == 0 ? (Outcome){"the output is empty"}
                                       : (Outcome){"the output ends before it"};
    Outcome outcome;
    snprintf(outcome.text, sizeof outcome.text, "the output %s %s",
             wrong->expected.found.size > 0 ? "has" : "goes on with",
             numeral_of(found).kind == NUMERAL_NONE ? quote(found).text : excerpt(found).text);
    return outcome;
}

static Span window_around(Span line, const char *spot) {
    size_t before = utf8_length(span_between(line.data, spot));
    size_t after = utf8_length(utf8_prefix(span_between(spot, span_end(line)), EXCERPT_LENGTH));
    size_t shown_before =
        EXCERPT_LENGTH - (after < EXCERPT_LENGTH / 2 ? after : EXCERPT_LENGTH / 2);
    if (before > shown_before)
        line = span_skip(line, utf8_prefix(line, before - shown_before).size);
    return utf8_prefix(line, EXCERPT_LENGTH);
}

const char *side_excerpt(Arena *arena, const Side *side) {
    if (!side->line.data)
        return NULL;
    char *text = arena_alloc(arena, EXCERPT_LENGTH * UTF8_MAX_SIZE + 1);
    if (!text)
        return NULL;
    char *out = text;
    for (Span rest = window_around(side->line, side->spot); rest.size > 0;) {
        Character character = utf8_first(rest);
        bool showable = character.valid && character.code != 0;
        out = utf8_write(out, showable ? character.code : REPLACEMENT_CHARACTER);
        rest = span_skip(rest, character.size);
    }
    *out = '\0';
    return text;
}
