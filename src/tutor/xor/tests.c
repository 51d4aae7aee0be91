// The named tests of xor. Those from 2^31 up come last, since accepted programs fail them too.
#include "tutor/xor/xor.h"

static void make_many_pairs(const char *text, Buffer *items) {
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        Pair pair = {.a = random_below(&random, INT32_MAX)};
        pair.b = random_below(&random, INT32_MAX);
        ITEMS_ADD(items, pair);
    }
}

typedef struct {
    uint32_t items[2 * 3 * 33];
    size_t count;
} Values;

static void add_if_new(Values *values, int64_t value) {
    if (value < 0 || value > UINT32_MAX)
        return;

    for (size_t i = 0; i < values->count; i++)
        if (values->items[i] == value)
            return;
    values->items[values->count++] = (uint32_t)value;
}

// The powers of two, their neighbours, and 2^32 less each of these.
static Values edge_values(void) {
    const int64_t end = INT64_C(1) << 32;
    Values values = {0};

    for (int64_t power = 1; power <= end; power *= 2) {
        for (int64_t value = power - 1; value <= power + 1; value++) {
            add_if_new(&values, value);
            add_if_new(&values, end - value);
        }
    }
    return values;
}

static void add_pairs_of(const Values *values, bool with_top_bit, Buffer *items) {
    for (size_t i = 0; i < values->count; i++) {
        for (size_t j = 0; j < values->count; j++) {
            Pair pair = {.a = values->items[i], .b = values->items[j]};
            if (((pair.a | pair.b) > INT32_MAX) == with_top_bit)
                ITEMS_ADD(items, pair);
        }
    }
}

// The pairs below 2^31 come first, so the first wrong answer shows whether only larger ones fail.
static void make_edge_pairs(const char *text, Buffer *items) {
    Values values = edge_values();
    add_pairs_of(&values, false, items);
    add_pairs_of(&values, true, items);

    xor_generate((Recipe){.seed = 1, .count = 1000, .shape = SHAPE_RANDOM}, items);
}

const NamedTest XOR_TESTS[] = {
    {"no-carry", "One pair with no bit in common.",
     "This often means that the output holds more than the number and a newline, or that the last "
     "line is lost or printed twice.",
     .text = "1 2\n", .only_if.outputs = "3 ..."},
    {"dropped-carry", "One pair with one bit in common, whose carry is dropped.",
     "This often means that the program adds, or uses | where it needs ^.", .text = "3 1\n",
     .only_if = {.outputs = "4|3", .fails = "equal-numbers"}},
    {"two-pairs", "Two pairs.",
     "This often means that only one pair is read, or that something is left over from the pair "
     "before. Read until the input ends.",
     .text = "1 2\n1 4\n", .only_if.passes = "longer-first"},
    {"longer-first", "The first number has more bits than the second.",
     "This often means that a loop over the bits ends with the shorter number, or that the bits "
     "are lined up on the left.",
     .text = "4 1\n"},
    {"zero-first", "The first number is 0.",
     "This often means that a 0 is taken for the end of the input, or gets no bits at all.",
     .text = "0 1\n", .only_if.outputs = "|0"},
    {"zero-second", "The second number is 0.",
     "This often means that a 0 is taken for the end of the input, or gets no bits at all.",
     .text = "1 0\n", .only_if.outputs = "|0"},
    {"equal-numbers", "Two equal numbers, whose result is 0.",
     "This often means that a result of 0 is printed as nothing, once its leading zeros are "
     "dropped.",
     .text = "1 1\n", .only_if.outputs = "|"},
    {"two-zeros", "The pair 0 0.",
     "This often means that 0 0 is taken for the end of the input. Only the end of the file is.",
     .text = "0 0\n", .only_if = {.outputs = "|", .fails = "zeros-between"}},
    {"zeros-between", "The pair 0 0, between two others.",
     "This often means that the program stops after 0 0, or prints the answer before it again.",
     .text = "1 2\n0 0\n1 2\n", .only_if.outputs = "3|3 0|3 3 3"},
    {"repeated-pair", "The same pair twice.",
     "This often means that a repeated pair or result is skipped, as when they are kept in a set.",
     .text = "1 2\n1 2\n", .only_if.outputs = "3"},
    {"long-then-short", "A pair of eight bits, then a pair of two.",
     "This often means that an array of bits is not cleared between pairs.",
     .text = "255 128\n1 2\n"},
    {"final-zeros", "A result that ends in zeros.",
     "This often means that zeros are stripped from the wrong end, or that a number is printed as "
     "a fraction.",
     .text = "0 100\n"},
    {"eleven-bits", "A number of 11 bits.",
     "This often means that the bits are kept as the decimal digits of an int, which holds ten at "
     "most.",
     .text = "0 1024\n", .only_if.fails = "seventeen-bits twenty-five-bits"},
    {"seventeen-bits", "A number of 17 bits.",
     "This often means that a type or an array holds only 16 bits.", .text = "0 65536\n",
     .only_if = {.outputs = "...", .fails = "twenty-five-bits"}},
    {"twenty-five-bits", "The first number that a float cannot hold.",
     "This often means that a float, or pow() with its rounding, takes part, or that the bits are "
     "kept as decimal digits.",
     .text = "0 16777217\n"},
    {"largest-signed", "The largest number that fits a signed int.",
     "This often means that a loop covers fewer than 31 bits, or that a power of two overflows.",
     .text = "0 2147483647\n"},
    {"many-pairs", "10,000 pairs, all below 2^31.",
     "This often means that an array is too small for all the pairs, or that a bug shows only for "
     "some patterns of bits.",
     .make = make_many_pairs, .is_large = true},
    {"top-bit", "The second number is 2^31, the first that a signed int cannot hold.",
     "This often means that a number is read into a signed int or printed with %d, or that only 31 "
     "bits are used. Use an unsigned or a 64-bit type. The statement allows this value, but the "
     "judge's own data may not have it.",
     .text = "0 2147483648\n", .only_if.outputs = "..."},
    {"top-bit-first", "The first number is 2^31.",
     "This often means that only one of the two numbers has an unsigned type.",
     .text = "2147483648 0\n", .only_if = {.outputs = "...", .fails = "all-ones"}},
    {"top-bit-dropped", "Both numbers have the top bit, and the result is small.",
     "This often means that the carry out of bit 31 is kept.", .text = "2147483648 2147483649\n",
     .only_if.outputs = "4294967297"},
    {"all-ones", "The largest number, 2^32 - 1.",
     "This often means that the number is taken for -1, and so for the end of the input.",
     .text = "4294967295 0\n", .only_if.outputs = "|"},
    {"edge-pairs",
     "Every pair of values at or next to a power of two, or 2^32 less such a value. Then 1,000 "
     "random pairs of 32 bits.",
     "This often means that a sum of the two numbers overflows 32 bits, or that an array is too "
     "small for all the pairs.",
     .make = make_edge_pairs, .is_large = true},
    {0},
};
