// What to generate. The same recipe gives the same bytes on every machine and in every release.
#pragma once

#include "base/random.h"

typedef enum { SHAPE_EDGE, SHAPE_RANDOM, SHAPE_WORST } Shape;

typedef struct {
    uint32_t seed;
    uint32_t count;
    Shape shape;
} Recipe;

static inline Random recipe_random(Recipe recipe) {
    return (Random){(uint64_t)recipe.seed << 32 | recipe.count << 2 | (uint32_t)recipe.shape};
}

// Which of a prime number of kinds the item at `index` is. An input meets every kind before it
// repeats one, and each seed starts at another kind and takes them in another order.
static inline size_t recipe_kind(Recipe recipe, uint32_t index, uint32_t prime) {
    uint64_t stride = 1 + (uint64_t)recipe.seed * 7 % (prime - 1);
    return (size_t)((recipe.seed + index * stride) % prime);
}
