#include "base/utf8.h"

enum { MAX_CODE = 0x10FFFF };

static size_t size_of_code(uint32_t code) {
    return (size_t)1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

Character utf8_first_beyond_ascii(Span text) {
    const unsigned char *bytes = (const unsigned char *)text.data;
    Character lone = {bytes[0], 1, false};
    size_t size = (size_t)2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8 || size > text.size)
        return lone;

    uint32_t code = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return lone;
        code = code << 6 | (bytes[i] & 0x3FU);
    }

    bool surrogate = is_high_surrogate(code) || is_low_surrogate(code);
    if (size_of_code(code) != size || code > MAX_CODE || surrogate)
        return lone;
    return (Character){code, size, true};
}

char *utf8_write(char *out, uint32_t code) {
    static const uint32_t LEAD[] = {0x00, 0xC0, 0xE0, 0xF0};
    size_t trailing = size_of_code(code) - 1;
    *out++ = (char)(LEAD[trailing] | code >> (6 * trailing));
    while (trailing-- > 0)
        *out++ = (char)(0x80 | (code >> (6 * trailing) & 0x3F));
    return out;
}

size_t utf8_length(Span text) {
    size_t length = 0;
    for (; text.size > 0; length++)
        text = span_skip(text, utf8_first(text).size);
    return length;
}

Span utf8_prefix(Span text, size_t count) {
    Span rest = text;
    for (; count > 0 && rest.size > 0; count--)
        rest = span_skip(rest, utf8_first(rest).size);
    return span_between(text.data, rest.data);
}

bool utf8_is_valid(Span text) {
    while (text.size > 0 && utf8_first(text).valid)
        text = span_skip(text, utf8_first(text).size);
    return text.size == 0;
}
