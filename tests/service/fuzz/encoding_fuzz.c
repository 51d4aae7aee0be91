// Decoding agrees with the C library's iconv: on what is UTF-8 or UTF-16, and on what it says.
#include "fuzz.h"

#include <iconv.h>

static bool convert(Arena *arena, const char *to, const char *from, Span bytes, Span *converted) {
    size_t room = 4 * bytes.size + 8;
    char *start = arena_alloc(arena, room);
    char *out = start;
    char *in = (char *)bytes.data;
    iconv_t converter = iconv_open(to, from);
    bool valid = iconv(converter, &in, &bytes.size, &out, &room) != (size_t)-1;
    iconv_close(converter);
    *converted = span_between(start, out);
    return valid;
}

void fuzz(Span input, Arena *arena) {
    Decoded decoded = decode(arena, input);
    Span expected;
    REQUIRE(*span_end(decoded.text) == '\0');
    if (decoded.encoding != ENCODING_UTF16)
        REQUIRE(utf8_is_valid(decoded.text) == convert(arena, "UTF-16", "UTF-8", input, &expected));
    else if (convert(arena, "UTF-8", "UTF-16", input, &expected))
        REQUIRE(span_equals(decoded.text, expected));
    else
        REQUIRE(!utf8_is_valid(decoded.text));
}
