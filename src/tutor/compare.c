#include "tutor/compare.h"

#include "base/utf8.h"
#include "codec/text/numeral.h"

#include <stdio.h>

static Side side_at(Span text, const char *spot, Span found) {
    assert(span_lies_in(found, text) && span_lies_in((Span){spot, 0}, text));
    const char *start = line_start(text, spot);
    if (start == span_end(text))
        return (Side){found, {NULL, 0}, spot};
    Span rest = span_between(start, span_end(text));
    return (Side){found, take_line(&rest), spot};
}

// In an output only LF ends a line: a lone CR is one of the bugs to be shown.
static Place place_of(Span text, const char *spot) {
    const char *start = line_start(text, spot);
    return (Place){count_lines(span_between(text.data, start)) + 1,
                   utf8_length(span_between(start, spot)) + 1};
}

static Side side_of_character(Span text, const char *spot) {
    return side_at(text, spot, utf8_prefix(span_between(spot, span_end(text)), 1));
}

static Comparison presentation_error_at(Span expected, const char *due, Span actual,
                                        const char *given) {
    return (Comparison){.verdict = VERDICT_PRESENTATION_ERROR,
                        .expected = side_of_character(expected, due),
                        .actual = side_of_character(actual, given),
                        .place = place_of(actual, given)};
}

static Comparison compare_characters(Span expected, Span actual) {
    size_t same = 0;
    while (same < expected.size && same < actual.size && expected.data[same] == actual.data[same])
        same++;
    return presentation_error_at(expected, expected.data + same, actual, actual.data + same);
}

// Moves `token` on by a byte, and to the next token once it is used up.
static void advance(Span *token, Span *rest) {
    *token = token->size > 1 ? span_skip(*token, 1) : take_token(rest);
}

// Compares all but the white space.
static Comparison compare_marks(Span expected, Span actual) {
    Span rests[] = {expected, actual};
    Span due = take_token(&rests[0]);
    Span given = take_token(&rests[1]);
    while (due.size > 0 && given.size > 0 && *due.data == *given.data) {
        advance(&due, &rests[0]);
        advance(&given, &rests[1]);
    }

    if (due.size == 0 && given.size == 0)
        return (Comparison){.verdict = VERDICT_ACCEPTED};
    return presentation_error_at(expected, due.data, actual, given.data);
}

// One output as its tokens are walked.
typedef struct {
    Span text;
    Span rest;
    const char *marks;
    Span gap; // what comes before the token
    Span token;
} Walk;

static void step(Walk *walk) {
    const char *start = walk->rest.data;
    walk->token = take_token_between(&walk->rest, walk->marks);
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

Comparison output_compare(Span expected, Span actual, const char *marks) {
    if (span_equals(expected, actual))
        return (Comparison){.verdict = VERDICT_ACCEPTED};

    Comparison result = {.verdict = VERDICT_WRONG_ANSWER};
    Walk right = {.text = expected, .rest = expected, .marks = marks};
    Walk given = {.text = actual, .rest = actual, .marks = marks};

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
            return (marks ? compare_marks : compare_characters)(expected, actual);
    }

    result.expected = side_of_token(&right, &given);
    result.actual = side_of_token(&given, &right);
    result.place = place_of_token(&given, &right);
    return result;
}

static Comparison compare_line_by_line(Span expected, Span actual) {
    Span rests[] = {expected, actual};
    size_t tokens = 0;
    for (size_t index = 0; rests[0].size > 0; index++) {
        Span due = take_line(&rests[0]);
        Span given = take_filled_line(&rests[1]);
        if (given.size == 0)
            break;

        Comparison line = output_compare(due, given, NULL);
        if (line.verdict == VERDICT_WRONG_ANSWER) {
            line.place.line = place_of(actual, given.data).line;
            line.token_index += tokens;
            line.expected_line_index = index;
            line.is_within_line = !is_blank(rests[1]);
            return line;
        }
        tokens += count_tokens(due);
    }
    return (Comparison){.verdict = VERDICT_ACCEPTED};
}

Comparison output_compare_lines(Span expected, Span actual) {
    Comparison by_tokens = output_compare(expected, actual, NULL);
    if (by_tokens.verdict != VERDICT_WRONG_ANSWER)
        return by_tokens;

    Comparison by_lines = compare_line_by_line(expected, actual);
    // Otherwise the output is broken into lines in another way, and its lines are not the cases.
    bool are_lines_cases =
        by_lines.is_within_line && (by_lines.place.line == by_tokens.place.line ||
                                    count_filled_lines(actual) == count_filled_lines(expected));
    return are_lines_cases ? by_lines : by_tokens;
}

static bool is_extra_line(const Comparison *wrong) {
    const Side *actual = &wrong->actual;
    return wrong->expected.found.size == 0 && wrong->token_index > 0 &&
           is_blank(span_between(actual->line.data, actual->spot));
}

Outcome comparison_outcome(const Comparison *wrong, const char *label) {
    Span found = wrong->actual.found;
    if (found.size == 0 && wrong->is_within_line)
        return (Outcome){"its line in the output ends before it"};
    if (found.size == 0)
        return wrong->token_index == 0 ? (Outcome){"the output is empty"}
                                       : (Outcome){"the output ends before it"};

    Outcome outcome;
    if (is_extra_line(wrong)) {
        assert(span_lies_in(found, wrong->actual.line));
        Span line = span_between(found.data, span_end(wrong->actual.line));
        line.size -= span_end(line)[-1] == '\n';
        snprintf(outcome.text, sizeof outcome.text, "the output has an extra line, %s",
                 quote(line).text);
        return outcome;
    }

    bool is_number = numeral_of(found).kind != NUMERAL_NONE;
    const char *extra = wrong->is_within_line ? "its line in the output has an extra value,"
                                              : "the output goes on with";
    snprintf(outcome.text, sizeof outcome.text, "%s %s%s",
             wrong->expected.found.size > 0 ? "the output has" : extra, is_number ? label : "",
             is_number ? excerpt(found).text : quote(found).text);
    return outcome;
}

// The part of a side's line that may be shown before its spot.
typedef struct {
    Span text;
    bool is_cut;
    size_t tokens; // the whole ones, which are its last
} Lead;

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
    return (Lead){text, true, tokens - (tokens > 0 && !is_blank((Span){text.data, 1}))};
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

static Excerpt excerpt_from(Arena *arena, const Side *side, Span lead, size_t length) {
    if (!side->line.data)
        return (Excerpt){0};
    Span shown = utf8_prefix(span_between(lead.data, span_end(side->line)), length);
    return (Excerpt){valid_string(arena, shown), utf8_length(lead)};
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
