#include "codec/text/punctuated.h"

#include "codec/text/tokens.h"

Punctuated punctuated_of(Arena *arena, Span text, const char *marks) {
    Buffer values = {.arena = arena};
    buffer_append(&values, text);
    for (size_t i = 0; i < values.size; i++)
        if (span_holds(span_of(marks), values.data[i]))
            values.data[i] = ' ';
    return (Punctuated){text, buffer_span(&values)};
}

static const char *in_text(Punctuated output, const char *in_values) {
    return in_values ? output.text.data + (in_values - output.values.data) : NULL;
}

static Side side_in_text(Punctuated output, Side side) {
    return (Side){
        side.found, {in_text(output, side.line.data), side.line.size}, in_text(output, side.spot)};
}

// Moves `token` on by a byte, and to the next token once it is used up.
static void advance(Span *token, Span *rest) {
    *token = token->size > 1 ? span_skip(*token, 1) : take_token(rest);
}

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

Comparison punctuated_compare(Punctuated expected, Punctuated actual) {
    Comparison result = output_compare(expected.values, actual.values);
    if (result.verdict != VERDICT_WRONG_ANSWER)
        return compare_marks(expected.text, actual.text);
    result.expected = side_in_text(expected, result.expected);
    result.actual = side_in_text(actual, result.actual);
    return result;
}
