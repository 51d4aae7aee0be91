// What the unit tests share.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>

#include "base/random.h"
#include "support/client.h"

#define SAMPLE_LINE_1 \
    "QD AD 8H 5S 3H 5H TC 4D JH KS 6H 8S JS AC AS 8D 2H QS TS 3S AH 4H TH TD 3C 6S"
#define SAMPLE_LINE_2 \
    "8C 7D 4C 4S 7S 9H 7C 5D 2S KD 2D QH JD 6D 9D JC 2C KH 3D QC 6C 9S KC 7H 9C 5C"
#define SAMPLE_DECK SAMPLE_LINE_1 "\n" SAMPLE_LINE_2 "\n"
#define SAMPLE_PILES "6 piles remaining: 40 8 1 1 1 1\n"

#define PAIRS "1000 2000\n3000 4000\r\n5000 6000\n" // long enough for the fast path

// A string literal that may hold a NUL.
// clang-format off
#define BYTES(literal) {literal, sizeof(literal) - 1}
// clang-format on

// Each returns the reply's body, which lasts until the next request.
const char *get(const char *target);
const char *post(const char *target, const char *body);
const char *post_bytes(const char *target, Span body);

void assert_holds(const char *text, const char *part);

typedef struct {
    const char *target;
    Span body;
    const char *code;
    int line;
    const char *cause;
} Refused;

void assert_all_give(const char *target, const Span *bodies, size_t count, const char *output);
void assert_all_refused(const Refused *rows, size_t count);

// Posts a judge input to /text, and holds the reply against a reference program's output.
void assert_same_as_reference(const char *target, void (*reference)(FILE *, FILE *),
                              const char *input);

// The same for inputs from /generate: every shape, of this many seeds.
void assert_generated_match_reference(const char *problem, void (*reference)(FILE *, FILE *),
                                      unsigned seeds, unsigned max_count);
