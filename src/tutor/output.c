#include "tutor/output.h"

#include "base/decimal.h"
#include "base/utf8.h"
#include "codec/encoding.h"
#include "codec/text/cells.h"

static size_t leading_space(Span text) {
    bool is_control_space = text.size > 0 && text.data[0] >= '\t' && text.data[0] <= '\r';
    return is_control_space ? 1 : leading_blank(text);
}

static size_t leading_gap(Span text, const char *marks) {
    bool is_mark = marks && text.size > 0 && span_holds(span_of(marks), *text.data);
    return is_mark ? 1 : leading_space(text);
}

Span take_token_between(Span *rest, const char *marks) {
    for (size_t size; (size = leading_gap(*rest, marks)) > 0;)
        *rest = span_skip(*rest, size);
    const char *start = rest->data;
    while (rest->size > 0 && leading_gap(*rest, marks) == 0)
        *rest = span_skip(*rest, 1);
    return span_between(start, rest->data);
}

Span take_token(Span *rest) {
    return take_token_between(rest, NULL);
}

bool output_take_tokens(Span *output, Span tokens) {
    for (Span token; (token = take_token(&tokens)).size > 0;)
        if (!span_equals(token, take_token(output)))
            return false;
    return true;
}

bool output_take_number(Span *output, int64_t *value) {
    Span token = take_token(output);
    bool negative = span_starts_with(token, "-");
    Span digits = span_skip(token, negative);
    if (!decimal_read(digits, value) || (digits.data[0] == '0' && token.size > 1))
        return false;
    *value = negative ? -*value : *value;
    return true;
}

Span output_take_line(Span *rest) {
    const char *newline = memchr(rest->data, '\n', rest->size);
    Span line = newline ? span_between(rest->data, newline + 1) : *rest;
    *rest = span_skip(*rest, line.size);
    return line;
}

const char *output_line_start(Span text, const char *spot) {
    const char *line_end = memrchr(text.data, '\n', (size_t)(spot - text.data));
    return line_end ? line_end + 1 : text.data;
}

Span output_take_filled_line(Span *rest) {
    Span line = output_take_line(rest);
    while (line.size > 0 && output_is_blank(line))
        line = output_take_line(rest);
    return line;
}

static size_t count_parts(Span output, Span (*take)(Span *rest)) {
    size_t count = 0;
    while (take(&output).size > 0)
        count++;
    return count;
}

size_t output_count_lines(Span output) {
    return count_parts(output, output_take_line);
}

size_t output_count_filled_lines(Span output) {
    return count_parts(output, output_take_filled_line);
}

size_t output_count_tokens(Span output) {
    return count_parts(output, take_token);
}

bool have_same_tokens(Span one, Span other) {
    return output_take_tokens(&one, other) && output_is_blank(one);
}

Span output_skip_lines(Span output, size_t count) {
    while (count-- > 0)
        output_take_line(&output);
    return output;
}

bool output_is_blank(Span output) {
    return take_token(&output).size == 0;
}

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

const char *valid_string(Arena *arena, Span bytes) {
    Buffer text = {.arena = arena};
    while (bytes.size > 0) {
        Character character = utf8_first(bytes);
        bool is_kept = character.valid && character.code != 0;
        buffer_append(&text, is_kept ? (Span){bytes.data, character.size} : span_of("\uFFFD"));
        bytes = span_skip(bytes, character.size);
    }
    return buffer_span(&text).data;
}
