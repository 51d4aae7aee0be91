// What a problem needs in order to teach: tests, known mistakes, a generator, simpler items and a
// picture. The rest of this folder knows a problem only through this file.
#pragma once

#include "base/random.h"
#include "problems/query.h"
#include "tutor/compare.h"

// An input that tries one thing, and is as small as that thing allows. A problem lists its tests
// simplest first, so the first that a program fails already says what is wrong.
typedef struct {
    const char *name; // once released, it keeps its meaning
    const char *about;
    const char *hint;
    const char *text; // the input itself, unless `make` is set
    void (*make)(const char *text, Buffer *items);
} NamedTest;

// A wrong program that people write. Rows that share a code are forms of one mistake.
typedef struct {
    const char *code;
    const char *detail;
    // Appends what it prints for a case; false if it reads no further.
    bool (*write)(Context *context, const void *one_case, Buffer *out);
    // In place of `write`, for a mistake that can print more than one thing.
    bool (*fits)(Context *context, const void *cases, size_t count, Span output);
} Mistake;

struct Shrinker;

typedef struct {
    const Problem *problem;
    size_t item_size;
    void (*write_input)(Context *context, Items items, Buffer *out);

    // Appends a sentence on a wrong answer's first difference, which names the input line.
    void (*describe)(Context *context, const void *cases, size_t count, const Comparison *wrong,
                     Buffer *out);
    // Appends a small picture of a case, and of what a program printed for it, as lines of text.
    void (*draw)(Context *context, const void *one_case, Span output, Buffer *out);
    const Mistake *mistakes; // ended by a row of zeros

    const char *sample;     // the judge's
    const NamedTest *tests; // ended by a row of zeros
    void (*generate)(Recipe recipe, Buffer *items);
    uint32_t max_generated_items;
    uint32_t generated_item_weight; // the work of one item, in bytes of input that take as long

    // Of two inputs with the same number of items, the one whose items weigh less is the smaller.
    uint64_t (*weigh)(const void *item);
    // Offers lighter items in place of the best input's. The shrinker itself drops items.
    void (*simplify)(struct Shrinker *shrinker);
} Tutor;

// NULL for a problem that has none. Such a problem is still solved, by the routes and by uvad
// solve.
const Tutor *tutor_of(const Problem *problem);

// Each of these inputs lasts as long as the arena, and a NUL follows it.
Span input_of_items(const Tutor *tutor, Context *context, Items items);
Span input_of_recipe(const Tutor *tutor, Context *context, Recipe recipe);
Span input_of_test(const Tutor *tutor, Context *context, const NamedTest *test);

static inline Random recipe_random(Recipe recipe) {
    return (Random){(uint64_t)recipe.seed << 32 | recipe.count << 2 | (uint32_t)recipe.shape};
}

// Which of a prime number of kinds the item at `index` is. An input meets every kind before it
// repeats one, and each seed starts at another kind and takes them in another order.
static inline size_t recipe_kind(Recipe recipe, uint32_t index, uint32_t prime) {
    uint64_t stride = 1 + (uint64_t)recipe.seed * 7 % (prime - 1);
    return (size_t)((recipe.seed + index * stride) % prime);
}
