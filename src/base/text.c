#include "base/text.h"

#include "base/decimal.h"
#include "base/utf8.h"

size_t leading_blank(Span text) {
    static const uint32_t SPACES[][2] = {{0xA0, 0xA0},     {0x1680, 0x1680}, {0x2000, 0x200A},
                                         {0x202F, 0x202F}, {0x205F, 0x205F}, {0x3000, 0x3000}};
    if (text.size == 0)
        return 0;
    if ((unsigned char)text.data[0] < 0x80)
        return text.data[0] == ' ' || text.data[0] == '\t';

    Character first = utf8_first(text);
    bool is_space = first.valid && code_is_among(first.code, SPACES, COUNT_OF(SPACES));
    return is_space ? first.size : 0;
}

static size_t trailing_blank(Span text) {
    for (size_t size = 1; size <= 3 && size <= text.size; size++)
        if (leading_blank(span_skip(text, text.size - size)) == size)
            return size;
    return 0;
}

Span skip_blanks(Span text) {
    for (size_t size; (size = leading_blank(text)) > 0;)
        text = span_skip(text, size);
    return text;
}

Span trim_blanks(Span text) {
    text = skip_blanks(text);
    for (size_t size; (size = trailing_blank(text)) > 0;)
        text.size -= size;
    return text;
}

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

bool take_same_tokens(Span *output, Span tokens) {
    for (Span token; (token = take_token(&tokens)).size > 0;)
        if (!span_equals(token, take_token(output)))
            return false;
    return true;
}

bool have_same_tokens(Span one, Span other) {
    return take_same_tokens(&one, other) && is_blank(one);
}

void strings_add_tokens(Buffer *list, const char *text) {
    Span rest = span_of(text ? text : "");
    for (Span token; (token = take_token(&rest)).size > 0;)
        strings_add(list, string_of(list->arena, token));
}

bool take_number(Span *rest, int64_t *value) {
    Span token = take_token(rest);
    bool negative = span_starts_with(token, "-");
    Span digits = span_skip(token, negative);
    if (!decimal_read(digits, value))
        return false;
    if (digits.data[0] == '0' && token.size > 1)
        return false;

    *value = negative ? -*value : *value;
    return true;
}

Span take_line(Span *rest) {
    const char *newline = memchr(rest->data, '\n', rest->size);
    Span line = newline ? span_between(rest->data, newline + 1) : *rest;
    *rest = span_skip(*rest, line.size);
    return line;
}

const char *line_start(Span text, const char *spot) {
    const char *line_end = memrchr(text.data, '\n', (size_t)(spot - text.data));
    return line_end ? line_end + 1 : text.data;
}

Span take_filled_line(Span *rest) {
    Span line = take_line(rest);
    while (line.size > 0 && is_blank(line))
        line = take_line(rest);
    return line;
}

static size_t count_parts(Span text, Span (*take)(Span *rest)) {
    size_t count = 0;
    while (take(&text).size > 0)
        count++;
    return count;
}

size_t count_lines(Span text) {
    return count_parts(text, take_line);
}

size_t count_filled_lines(Span text) {
    return count_parts(text, take_filled_line);
}

size_t count_tokens(Span text) {
    return count_parts(text, take_token);
}

Span skip_lines(Span text, size_t count) {
    while (count-- > 0)
        take_line(&text);
    return text;
}

bool is_blank(Span text) {
    return take_token(&text).size == 0;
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
