// UTF-8, one character at a time.
#pragma once

#include "base/span.h"

enum { UTF8_MAX_SIZE = 4 };

typedef struct {
    uint32_t code; // the byte itself when not valid
    size_t size;   // 1 when not valid
    bool valid;
} Character;

static inline bool is_high_surrogate(uint32_t code) {
    return code >= 0xD800 && code <= 0xDBFF;
}

static inline bool is_low_surrogate(uint32_t code) {
    return code >= 0xDC00 && code <= 0xDFFF;
}

// Each range is its first code and its last.
static inline bool code_is_among(uint32_t code, const uint32_t ranges[][2], size_t count) {
    for (size_t i = 0; i < count; i++)
        if (code >= ranges[i][0] && code <= ranges[i][1])
            return true;
    return false;
}

Character utf8_first_beyond_ascii(Span text);

// The first character of text that is not empty.
static inline Character utf8_first(Span text) {
    unsigned char byte = (unsigned char)*text.data;
    return byte < 0x80 ? (Character){byte, 1, true} : utf8_first_beyond_ascii(text);
}

// Returns the end of what it wrote.
char *utf8_write(char *out, uint32_t code);

bool utf8_is_valid(Span text);

// Counts characters; each byte that is not valid counts as one.
size_t utf8_length(Span text);

// The first `count` characters, or all if there are fewer.
Span utf8_prefix(Span text, size_t count);
