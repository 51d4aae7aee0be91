#include "codec/json/number.h"

#include "base/decimal.h"

#define HUGE_STAND_IN "1e99"
#define EXPONENT_LIMIT (INT64_C(1) << 40) // beyond the length of any mantissa, short of overflow

// A number without its sign, as its significant digits times a power of ten.
typedef struct {
    Span digits; // from the first that is not 0 to the last; the point may lie among them
    int64_t count;
    int64_t power;
} Significand;

static int64_t read_exponent(Span text) {
    bool negative = span_starts_with(text, "-");
    int64_t exponent = 0;
    decimal_read_capped(span_skip(text, negative || span_starts_with(text, "+")), &exponent);
    if (exponent > EXPONENT_LIMIT)
        exponent = EXPONENT_LIMIT;
    return negative ? -exponent : exponent;
}

static Significand significand_of(Span number) {
    const char *first = number.data;
    const char *end = first;
    while (end < span_end(number) && *end != 'e' && *end != 'E')
        end++;
    int64_t power =
        end < span_end(number) ? read_exponent(span_between(end + 1, span_end(number))) : 0;
    const char *point = memchr(first, '.', (size_t)(end - first));
    if (!point)
        point = end;

    while (first < end && (*first == '0' || *first == '.'))
        first++;
    while (end > first && (end[-1] == '0' || end[-1] == '.'))
        end--;
    power += end <= point ? point - end : point + 1 - end;
    return (Significand){span_between(first, end), end - first - (first < point && point < end),
                         power};
}

// Writes at most JSON_EXACT_DIGITS bytes.
static char *spell(Significand number, char *out) {
    if (number.count == 0)
        return stpcpy(out, "0");
    if (number.power < 0)
        return stpcpy(out, JSON_FRACTION_STAND_IN);
    if (number.count + number.power > JSON_EXACT_DIGITS)
        return stpcpy(out, HUGE_STAND_IN);
    for (size_t i = 0; i < number.digits.size; i++)
        if (number.digits.data[i] != '.')
            *out++ = number.digits.data[i];
    memset(out, '0', (size_t)number.power);
    return out + number.power;
}

void json_number_respell(Span number, char *copy) {
    bool negative = number.data[0] == '-';
    char spelling[1 + JSON_EXACT_DIGITS + 1] = "-";
    char *end = spell(significand_of(span_skip(number, negative)), spelling + negative);
    size_t size = (size_t)(end - spelling);
    // What does not fit was short, such as 1.5e10, and a double holds that well enough.
    if (size > number.size)
        return;
    memcpy(copy, spelling, size);
    memset(copy + size, ' ', number.size - size);
}
