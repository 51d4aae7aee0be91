#include "tutor/layout.h"

#include "tutor/compare.h"

// Not "-" or ".", which change a number.
static const char MARKS[] = "[](){}<>,;:|'\"";

enum {
    SPACE_AT_START,
    SPACE_AT_END,
    BLANK_LINE_PRINTED,
    NO_LAST_LINE_BREAK,
    NO_LINE_BREAK,
    NO_SPACE,
    BROKEN_LINE,
    WIDE_GAP,
    SPACE_ERROR_COUNT,
};

static const char *const SENTENCES[SPACE_ERROR_COUNT] = {
    [SPACE_AT_START] = "A line starts with white space: remove it.",
    [SPACE_AT_END] = "A line ends with a space or another invisible character: remove it.",
    [BLANK_LINE_PRINTED] = "There is a blank line: print none.",
    [NO_LAST_LINE_BREAK] = "The last line has no line break at its end: print one.",
    [NO_LINE_BREAK] = "Two answers are on one line: end each with a line break.",
    [NO_SPACE] = "Two values have nothing between them: print one space.",
    [BROKEN_LINE] = "One answer is on several lines: print its values on one line.",
    [WIDE_GAP] = "Two values have a tab or several spaces between them: print exactly one space.",
};

// Takes the white space before the next token.
static Span take_gap(Span *rest) {
    Span after = *rest;
    Span gap = span_between(rest->data, take_token(&after).data);
    *rest = span_skip(*rest, gap.size);
    return gap;
}

static bool take_exactly(Span *rest, Span token) {
    bool is_there = span_equals((Span){rest->data, at_most(rest->size, token.size)}, token);
    *rest = span_skip(*rest, is_there ? token.size : 0);
    return is_there;
}

bool differs_only_in_space(Span expected, Span output) {
    for (Span token; (token = take_token(&expected)).size > 0;) {
        take_gap(&output);
        if (!take_exactly(&output, token))
            return false;
    }
    return is_blank(output);
}

static SpaceErrors errors_at_start(Span gap) {
    if (gap.size == 0)
        return 0;
    return span_holds(gap, '\n') ? 1U << BLANK_LINE_PRINTED : 1U << SPACE_AT_START;
}

static SpaceErrors errors_within_line(Span gap) {
    if (span_holds(gap, '\n'))
        return 1U << BROKEN_LINE;
    if (gap.size == 0)
        return 1U << NO_SPACE;
    return span_is(gap, " ") ? 0 : 1U << WIDE_GAP;
}

static SpaceErrors errors_at_line_end(Span gap, bool is_last) {
    bool has_break = span_holds(gap, '\n');
    if (!has_break && !is_last)
        return 1U << NO_LINE_BREAK;
    return (span_before(gap, "\n").size > 0 ? 1U << SPACE_AT_END : 0) |
           (has_break ? errors_at_start(span_after(gap, "\n")) : 1U << NO_LAST_LINE_BREAK);
}

SpaceErrors space_errors_of(Span expected, Span output) {
    SpaceErrors errors = errors_at_start(take_gap(&output));
    for (Span token; (token = take_token(&expected)).size > 0 && take_exactly(&output, token);) {
        bool ends_line = span_holds(take_gap(&expected), '\n');
        Span gap = take_gap(&output);
        errors |= ends_line ? errors_at_line_end(gap, expected.size == 0) : errors_within_line(gap);
    }
    return errors;
}

void describe_space_errors(SpaceErrors errors, Buffer *out) {
    buffer_append_text(out, "The values are right.");
    for (size_t i = 0; i < SPACE_ERROR_COUNT; i++)
        if (errors >> i & 1)
            buffer_printf(out, " %s", SENTENCES[i]);
}

bool differs_only_in_marks(Span expected, Span output) {
    return has_right_values(output_compare(expected, output, MARKS).verdict);
}

static size_t count_byte(Span text, char byte) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.data[i] == byte;
    return count;
}

// Names the marks that `one` has more of than `other`, if there are any.
static bool list_marks(const char *opening, Span one, Span other, Buffer *out) {
    bool is_any = false;
    for (const char *mark = MARKS; *mark; mark++) {
        if (count_byte(one, *mark) > count_byte(other, *mark)) {
            buffer_printf(out, "%s %c", is_any ? "" : opening, *mark);
            is_any = true;
        }
    }
    return is_any;
}

bool describe_wrong_marks(Span expected, Span output, Buffer *out) {
    Comparison comparison = output_compare(expected, output, MARKS);
    if (comparison.verdict != VERDICT_PRESENTATION_ERROR)
        return false;

    buffer_printf(out, "The values are right, but the punctuation is not. Print it as in %s.",
                  quote(span_before(expected, "\n")).text);
    if (!list_marks(" The output has too many of these marks:", output, expected, out))
        list_marks(" The output lacks some of these marks:", expected, output, out);
    return true;
}
