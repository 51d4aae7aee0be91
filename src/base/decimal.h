// Whole numbers to and from decimal digits, without the cost of stdio or the locale. The hot paths
// handle eight digits in one 64-bit word, since a loop's end would often be mispredicted.
#pragma once

#include "base/span.h"

#include <endian.h>

enum {
    DECIMAL_MAX_SIZE = 20,  // "-9223372036854775808"
    DECIMAL_SCAN_SIZE = 10, // enough for any 32-bit number
};

#define IN_EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

// Writes no NUL, and returns the end of the digits. It may use all of DECIMAL_MAX_SIZE bytes.
char *decimal_write(char *out, int64_t value);

typedef struct {
    char text[32];
} Grouped;

// For a person to read: "10,000".
Grouped decimal_grouped(size_t value);

// Reads text that is all digits. It fails on a value too large for the type.
MUST_CHECK bool decimal_read(Span digits, int64_t *value);

// The same, but such a value reads as INT64_MAX.
bool decimal_read_capped(Span digits, int64_t *value);

// The value of the first `count` bytes of a word that holds a digit a byte.
static inline uint64_t decimal_join(uint64_t word, unsigned count) {
    // The shift, in two halves since it may be 64, leaves zeros before the digits. Then neighbours
    // are joined: digits into pairs, pairs into halves, halves into one.
    word = word << 4 * (8 - count) << 4 * (8 - count);
    word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
    word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
    return (word * 10000 + (word >> 32)) & 0xFFFFFFFF;
}

// Reads the digits that `text` starts with, and counts them. It looks at DECIMAL_SCAN_SIZE bytes,
// which must be there, and reads no more digits than that.
ALWAYS_INLINE unsigned decimal_scan(const char *text, uint64_t *value) {
    uint64_t word;
    memcpy(&word, text, sizeof word);
    word = le64toh(word) ^ IN_EACH_BYTE('0');
    uint64_t above_nine = ((word + IN_EACH_BYTE(0x80 - 10)) | word) & IN_EACH_BYTE(0x80);
    if (above_nine) {
        unsigned count = (unsigned)__builtin_ctzll(above_nine) / 8;
        *value = decimal_join(word, count);
        return count;
    }

    uint64_t ninth = (unsigned char)text[8] ^ '0';
    uint64_t tenth = (unsigned char)text[9] ^ '0';
    unsigned more = (unsigned)(ninth < 10) + ((ninth < 10) & (tenth < 10));
    uint64_t eight = decimal_join(word, 8);
    *value = (const uint64_t[]){eight, eight * 10 + ninth, eight * 100 + ninth * 10 + tenth}[more];
    return 8 + more;
}
