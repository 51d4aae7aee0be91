#include "codec/encoding.h"

#include "base/buffer.h"
#include "base/utf8.h"

static const char NOT_UTF8 = '\xFF';

static uint32_t first_unit(Span bytes, bool big_endian) {
    const unsigned char *pair = (const unsigned char *)bytes.data;
    return (uint32_t)pair[big_endian ? 0 : 1] << 8 | pair[big_endian ? 1 : 0];
}

static Character utf16_first(Span bytes, bool big_endian) {
    if (bytes.size < 2)
        return (Character){0, bytes.size, false};

    uint32_t first = first_unit(bytes, big_endian);
    if (!is_high_surrogate(first))
        return (Character){first, 2, !is_low_surrogate(first)};

    uint32_t second = bytes.size < 4 ? 0 : first_unit(span_skip(bytes, 2), big_endian);
    if (!is_low_surrogate(second))
        return (Character){first, 2, false};
    return (Character){0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF)), 4, true};
}

static Span decode_utf16(Arena *arena, Span bytes, bool big_endian) {
    Buffer text = {.arena = arena};
    for (char *out; bytes.size > 0 && (out = buffer_reserve(&text, UTF8_MAX_SIZE));) {
        Character character = utf16_first(bytes, big_endian);
        if (character.valid)
            out = utf8_write(out, character.code);
        else
            *out++ = NOT_UTF8;
        buffer_commit(&text, out);
        bytes = span_skip(bytes, character.size);
    }
    return buffer_span(&text);
}

Decoded decode(Arena *arena, Span bytes) {
    bool big_endian = span_starts_with(bytes, "\xFE\xFF");
    if (big_endian || span_starts_with(bytes, "\xFF\xFE"))
        return (Decoded){decode_utf16(arena, span_skip(bytes, 2), big_endian), ENCODING_UTF16};
    if (span_starts_with(bytes, "\xEF\xBB\xBF"))
        return (Decoded){span_skip(bytes, 3), ENCODING_UTF8_WITH_MARK};
    return (Decoded){bytes, ENCODING_UTF8};
}
