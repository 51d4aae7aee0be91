#include "base/decimal.h"

#define EIGHT_DIGITS UINT64_C(100000000)

// Splits a number below 10^8 into a digit a byte: into halves, then pairs, then digits. Each
// multiplication and shift divides all the parts at once, by 100 and then by 10.
static inline uint64_t split_digits(uint64_t value) {
    uint64_t halves = (uint32_t)value / 10000 | (uint64_t)((uint32_t)value % 10000) << 32;
    uint64_t hundreds = halves * 10486 >> 20 & 0x0000007F0000007F;
    uint64_t pairs = hundreds | (halves - 100 * hundreds) << 16;
    uint64_t tens = pairs * 103 >> 10 & 0x000F000F000F000F;
    return tens | (pairs - 10 * tens) << 8;
}

static char *write_digits(char *out, uint64_t digits, unsigned count) {
    uint64_t text = htole64(digits + IN_EACH_BYTE('0'));
    memcpy(out, &text, sizeof text);
    return out + count;
}

// The last eight digits of a number.
static inline char *write_eight(char *out, uint64_t value) {
    return write_digits(out, split_digits(value % EIGHT_DIGITS), 8);
}

// A number below 10^8, without its leading zeros.
static inline char *write_head(char *out, uint64_t value) {
    if (value < 100) { // the size of a pile, or the first digits of a 32-bit number
        uint64_t tens = value * 103 >> 10;
        unsigned zeros = value < 10;
        return write_digits(out, (tens | (value - 10 * tens) << 8) >> 8 * zeros, 2 - zeros);
    }

    uint64_t digits = split_digits(value);
    unsigned zeros = (unsigned)__builtin_ctzll(digits) / 8;
    return write_digits(out, digits >> 8 * zeros, 8 - zeros);
}

char *decimal_write(char *out, int64_t value) {
    uint64_t size = (uint64_t)value;
    if (value < 0) {
        *out++ = '-';
        size = 0 - size;
    }

    if (size < EIGHT_DIGITS)
        return write_head(out, size);

    uint64_t head = size / EIGHT_DIGITS;
    if (head < EIGHT_DIGITS)
        out = write_head(out, head);
    else
        out = write_eight(write_head(out, head / EIGHT_DIGITS), head);
    return write_eight(out, size);
}

bool decimal_read(Span digits, int64_t *value) {
    if (digits.size == 0)
        return false;

    int64_t sum = 0;
    for (size_t i = 0; i < digits.size; i++) {
        if (!is_digit(digits.data[i]))
            return false;
        if (__builtin_mul_overflow(sum, 10, &sum) ||
            __builtin_add_overflow(sum, digits.data[i] - '0', &sum))
            return false;
    }

    *value = sum;
    return true;
}

bool decimal_read_capped(Span digits, int64_t *value) {
    if (digits.size == 0)
        return false;
    for (size_t i = 0; i < digits.size; i++)
        if (!is_digit(digits.data[i]))
            return false;

    if (!decimal_read(digits, value))
        *value = INT64_MAX;
    return true;
}

Grouped decimal_grouped(size_t value) {
    char digits[DECIMAL_MAX_SIZE];
    const char *end = decimal_write(digits, (int64_t)value);
    Grouped grouped = {0};

    char *out = grouped.text;
    for (const char *digit = digits; digit < end; digit++) {
        if (digit > digits && (end - digit) % 3 == 0)
            *out++ = ',';
        *out++ = *digit;
    }

    return grouped;
}
