#include "codec/text/numeral.h"

#include "base/decimal.h"

static bool take_one_of(Span *text, const char *bytes) {
    bool is_there = text->size > 0 && span_holds(span_of(bytes), *text->data);
    *text = span_skip(*text, is_there);
    return is_there;
}

static Span take_digits(Span *text) {
    Span digits = {text->data, 0};
    while (digits.size < text->size && is_digit(digits.data[digits.size]))
        digits.size++;
    *text = span_skip(*text, digits.size);
    return digits;
}

static bool is_exponent(Span text) {
    bool has_mark = take_one_of(&text, "eE");
    take_one_of(&text, "+-");
    return has_mark && take_digits(&text).size > 0 && text.size == 0;
}

Numeral numeral_of(Span text) {
    bool negative = span_starts_with(text, "-");
    take_one_of(&text, "+-");
    Span whole_digits = take_digits(&text);
    if (whole_digits.size == 0)
        return (Numeral){NUMERAL_NONE, 0};

    int64_t fraction = 0;
    Span fraction_digits = {0};
    if (take_one_of(&text, ".")) {
        fraction_digits = take_digits(&text);
        if (!decimal_read_capped(fraction_digits, &fraction))
            return (Numeral){NUMERAL_NONE, 0};
    }

    if (text.size > 0)
        return (Numeral){is_exponent(text) ? NUMERAL_EXPONENT : NUMERAL_NONE, 0};
    if (fraction_digits.size == 3)
        return (Numeral){NUMERAL_GROUPED, 0};
    if (fraction != 0)
        return (Numeral){NUMERAL_FRACTION, 0};

    int64_t whole;
    if (!decimal_read(whole_digits, &whole))
        return (Numeral){NUMERAL_HUGE, 0};
    return (Numeral){NUMERAL_WHOLE, negative ? -whole : whole};
}

bool numeral_fits(Numeral numeral, Span text, const Field *field, Error *error) {
    if (numeral.kind == NUMERAL_WHOLE && field_allows(field, numeral.value))
        return true;
    ErrorCode code = numeral.kind == NUMERAL_FRACTION ? ERROR_INVALID_FIELD : ERROR_OUT_OF_RANGE;
    return field_refuse(field, code, excerpt(text).text, error);
}
