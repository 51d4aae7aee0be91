// What the xor programs that people often write by mistake would print.
#include "tutor/output.h"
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

// A failed read leaves a program in many states, so what follows the first sign of one is free.
static bool fits_signed_read(Context *context, const void *cases, size_t count, Span output) {
    const Pair *pairs = cases;
    for (const Pair *pair = pairs; pair < pairs + count; pair++) {
        bool is_high = (pair->a | pair->b) > INT32_MAX;
        int64_t printed;
        if (is_high && output_is_blank(output))
            return true;
        if (!output_take_number(&output, &printed))
            return false;
        if (printed != pair_result(pair))
            return is_high && printed == (saturated(pair->a) ^ saturated(pair->b));
    }
    return false;
}

static const char CARRIED[] =
    "The program prints the sum. This adder drops every carry: use a ^ b.";

const Mistake XOR_MISTAKES[] = {
    {"signed",
     "The program prints results as signed 32-bit numbers, so those from 2147483648 up turn "
     "negative. Use an unsigned type, and %u.",
     .write = write_signed},
    {"carried", CARRIED, .write = write_sum},
    {"carried", CARRIED, .write = write_wrapped_sum},
    {"carried", CARRIED, .write = write_signed_sum},
    {"bitwise_or", "The program computes a | b. Where both bits are 1 the result has 0: use a ^ b.",
     .write = write_or},
    {"stops_at_zero",
     "The program takes \"0 0\" for the end. It is an ordinary pair: read to the end of the file.",
     .write = write_until_zeros},
    {"signed_read",
     "The program reads into a signed 32-bit type, which cannot hold values from 2147483648 up. "
     "Read into an unsigned or a 64-bit one.",
     .fits = fits_signed_read},
    {0},
};
