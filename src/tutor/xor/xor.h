// The parts of the xor tutor, as tutor.h describes them.
#pragma once

#include "problems/xor/xor.h"
#include "tutor/shrink.h"

extern const Tutor XOR_TUTOR;
extern const Mistake XOR_MISTAKES[];
extern const NamedTest XOR_TESTS[];

void xor_generate(Recipe recipe, Buffer *items);
uint64_t xor_weigh(const void *item);
void xor_simplify(Shrinker *shrinker);
