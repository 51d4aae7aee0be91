#include "base/quote.h"

#include "base/utf8.h"

#include <stdio.h>

enum { MAX_SHOWN = 60, LONGEST_ESCAPE = sizeof "\\u0000" };

// Controls, unusual spaces, zero-width characters and changes of direction.
static bool is_invisible(uint32_t code) {
    static const uint32_t RANGES[][2] = {{0, 0x1F},        {0x7F, 0xA0},     {0xAD, 0xAD},
                                         {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F},
                                         {0x3000, 0x3000}, {0xFEFF, 0xFEFF}};
    return code_is_among(code, RANGES, COUNT_OF(RANGES));
}

static char *write_character(char *out, Character character) {
    static const char SPECIAL[] = "\n\r\t\"\\";
    static const char ESCAPED[] = "nrt\"\\";
    if (!character.valid)
        return out + snprintf(out, LONGEST_ESCAPE, "\\x%02X", character.code);

    for (size_t i = 0; SPECIAL[i]; i++)
        if (character.code == (uint32_t)SPECIAL[i])
            return out + snprintf(out, LONGEST_ESCAPE, "\\%c", ESCAPED[i]);

    if (is_invisible(character.code))
        return out + snprintf(out, LONGEST_ESCAPE, "\\u%04X", character.code);
    return utf8_write(out, character.code);
}

static Quoted enclose(Span bytes, const char *mark) {
    Quoted quoted;
    char *out = stpcpy(quoted.text, mark);
    while (bytes.size > 0 && out - quoted.text < MAX_SHOWN) {
        Character character = utf8_first(bytes);
        out = write_character(out, character);
        bytes = span_skip(bytes, character.size);
    }

    stpcpy(stpcpy(out, bytes.size > 0 ? "..." : ""), mark);
    return quoted;
}

Quoted excerpt(Span bytes) {
    return enclose(bytes, "");
}

Quoted quote(Span bytes) {
    return enclose(bytes, "\"");
}

// What a terminal obeys: the control characters from DEL on, and changes of the text's direction.
static bool is_obeyed(uint32_t code) {
    static const uint32_t RANGES[][2] = {{0x7F, 0x9F}, {0x202A, 0x202E}, {0x2066, 0x2069}};
    return code_is_among(code, RANGES, COUNT_OF(RANGES));
}

Glyph take_harmless(Span *rest) {
    enum { CONTROL_PICTURES = 0x2400, REPLACEMENT = 0xFFFD };
    Character character = utf8_first(*rest);
    uint32_t code = character.valid && !is_obeyed(character.code) ? character.code : REPLACEMENT;

    Glyph glyph = {0};
    utf8_write(glyph.text, code < ' ' ? CONTROL_PICTURES + code : code);

    *rest = span_skip(*rest, character.size);
    return glyph;
}
