// What the xor programs that people often write by mistake would print.
#include "tutor/xor/xor.h"

static int64_t as_signed(uint32_t bits) {
    return bits > INT32_MAX ? (int64_t)bits - (INT64_C(1) << 32) : bits;
}

static bool print(Buffer *out, int64_t value) {
    buffer_append_integer(out, value, '\n');
    return true;
}

static bool write_signed(Context *context, const void *pair, Buffer *out) {
    return print(out, as_signed(pair_result(pair)));
}

static bool write_sum(Context *context, const void *pair, Buffer *out) {
    return print(out, pair_sum(pair));
}

static bool write_wrapped_sum(Context *context, const void *pair, Buffer *out) {
    return print(out, (uint32_t)pair_sum(pair));
}

static bool write_signed_sum(Context *context, const void *pair, Buffer *out) {
    return print(out, as_signed((uint32_t)pair_sum(pair)));
}

static bool write_or(Context *context, const void *pair, Buffer *out) {
    return print(out, pair_result(pair) | pair_carries(pair));
}

static bool write_until_zeros(Context *context, const void *pair, Buffer *out) {
    return pair_sum(pair) != 0 && print(out, pair_result(pair));
}

static uint32_t saturated(uint32_t value) {
    return value > INT32_MAX ? INT32_MAX : value;
}

// After a failed read a program can do many things, so any output may follow the first sign of one.
static bool fits_signed_read(Context *context, Cases cases, Span expected, Span output) {
    for (size_t i = 0; i < cases.count; i++) {
        const Pair *pair = case_at(cases, i);
        int64_t printed;
        if ((pair->a | pair->b) > INT32_MAX && is_blank(output))
            return true;
        if (!take_number(&output, &printed) || printed != (saturated(pair->a) ^ saturated(pair->b)))
            return false;
        if (printed != pair_result(pair))
            return true;
    }
    return is_blank(output);
}

static const char CARRIED[] =
    LIKE_A_PROGRAM "prints the sum. This adder drops every carry: use a ^ b.";

const Mistake XOR_MISTAKES[] = {
    {"signed",
     LIKE_A_PROGRAM "prints results as signed 32-bit numbers, so that those from 2147483648 up "
                    "become negative. Use an unsigned type, and %u.",
     .write = write_signed},
    {"carried", CARRIED, .write = write_sum},
    {"carried", CARRIED, .write = write_wrapped_sum},
    {"carried", CARRIED, .write = write_signed_sum},
    {"bitwise_or",
     LIKE_A_PROGRAM "computes a | b. Where both bits are 1, the result has 0: use a ^ b.",
     .write = write_or},
    {"stops_at_zero",
     LIKE_A_PROGRAM "stops at \"0 0\". That is an ordinary pair: read to the end of the file.",
     .write = write_until_zeros, .is_about_stopping = true},
    {"signed_read",
     LIKE_A_PROGRAM "reads into a signed 32-bit type, which cannot hold values from 2147483648 "
                    "up. Read into an unsigned or a 64-bit type.",
     .fits = fits_signed_read},
    {0},
};
