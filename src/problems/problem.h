// All that the API knows of a problem. A case is a problem's own struct, which the API only stores.
//
// Functions that write a buffer or build JSON report nothing: the arena remembers a failure.
#pragma once

#include "codec/json/in.h"
#include "codec/json/out.h"
#include "codec/text/compare.h"
#include "codec/text/lines.h"
#include "problems/recipe.h"

enum { OPTION_NOT_GIVEN = -1 };

// One request, as a problem sees it.
typedef struct {
    Arena *arena;
    Fault *fault;
    int option; // the index of the choice made for the problem's option, or OPTION_NOT_GIVEN
    bool explain;
} Context;

// A query parameter with a fixed list of values.
typedef struct {
    const char *name;
    const char *const *choices;
    size_t choice_count;
} Option;

// A wrong program that people write. Rows that share a code are forms of one mistake.
typedef struct {
    const char *code;
    const char *detail;
    // Appends what it prints for a case; false if it reads no further.
    bool (*write)(Context *context, const void *one_case, Buffer *out);
} Mistake;

typedef struct {
    const char *name;
    const char *items; // what an input is counted in, such as "decks"
    size_t case_size;
    const Option *option; // taken by every POST route, or NULL

    bool (*read_json)(Context *context, const JsonValue *value, void *one_case);
    bool (*read_text)(Context *context, TextReader *text, Buffer *cases);
    Json *(*answer_json)(Context *context, const void *one_case);
    void (*answer_text)(Context *context, const void *one_case, Buffer *out);

    // Set where a case holds any number of items, to bound an explanation.
    size_t (*count_items)(const void *one_case);
    size_t max_explained_items;

    // Appends a sentence on a wrong answer's first difference, naming the input line.
    void (*describe)(Context *context, const void *cases, size_t count, const Comparison *wrong,
                     Buffer *out);
    const Mistake *mistakes; // ended by a row of zeros

    void (*generate)(Recipe recipe, Buffer *out);
    uint32_t max_generated_items;
    uint32_t generated_item_weight; // the work of one item, in bytes of input that take as long
} Problem;

// Ended by NULL.
extern const Problem *const PROBLEMS[];
