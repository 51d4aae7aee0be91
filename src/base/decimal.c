#include "base/decimal.h"

static const char DIGIT_PAIRS[] = "00010203040506070809101112131415161718192021222324"
                                  "25262728293031323334353637383940414243444546474849"
                                  "50515253545556575859606162636465666768697071727374"
                                  "75767778798081828384858687888990919293949596979899";

static char *write_four_digits(char *out, size_t value) {
    memcpy(out, &DIGIT_PAIRS[value / 100 * 2], 2);
    memcpy(out + 2, &DIGIT_PAIRS[value % 100 * 2], 2);
    return out + 4;
}

// The first one to four digits of a number. No branch depends on how many there are.
static char *write_leading_digits(char *out, size_t value) {
    char digits[8] = {0};
    write_four_digits(digits, value);
    size_t zeros = (size_t)(value < 10) + (value < 100) + (value < 1000);
    memcpy(out, digits + zeros, 4);
    return out + 4 - zeros;
}

char *decimal_write(char *out, int64_t value) {
    uint64_t rest = (uint64_t)value;
    if (value < 0) {
        *out++ = '-';
        rest = 0 - rest;
    }
    size_t groups[4];
    size_t count = 0;
    for (; rest >= 10000; rest /= 10000)
        groups[count++] = (size_t)(rest % 10000);
    out = write_leading_digits(out, (size_t)rest);
    while (count > 0)
        out = write_four_digits(out, groups[--count]);
    return out;
}

bool decimal_read(Span digits, int64_t *value) {
    if (digits.size == 0)
        return false;
    int64_t sum = 0;
    for (size_t i = 0; i < digits.size; i++) {
        if (!is_digit(digits.data[i]))
            return false;
        int digit = digits.data[i] - '0';
        sum = sum > (INT64_MAX - digit) / 10 ? INT64_MAX : sum * 10 + digit;
    }
    *value = sum;
    return true;
}
