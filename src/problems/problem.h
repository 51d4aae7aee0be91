// All that the judge and the front ends know of a problem. An input is a list of items: decks,
// buildings or pairs. A case is what gets one answer: one item, or for skyline all of them. Both
// are a problem's own structs, which others only store.
//
// Functions that write a buffer or build JSON report nothing: the arena remembers a failure.
#pragma once

#include "codec/json/in.h"
#include "codec/json/out.h"
#include "codec/text/compare.h"
#include "codec/text/lines.h"
#include "problems/context.h"
#include "problems/items.h"
#include "problems/named_test.h"
#include "problems/recipe.h"
#include "problems/trial.h"

// A wrong program that people write. Rows that share a code are forms of one mistake.
typedef struct {
    const char *code;
    const char *detail;
    // Appends what it prints for a case; false if it reads no further.
    bool (*write)(Context *context, const void *one_case, Buffer *out);
    // In place of `write`, for a mistake that can print more than one thing.
    bool (*fits)(Context *context, const void *cases, size_t count, Span output);
} Mistake;

typedef struct {
    const char *name;
    const char *number; // at the UVa judge
    const char *title;
    const char *items; // what an input is counted in, such as "decks"
    size_t case_size;
    size_t item_size;
    Items (*items_of)(const void *one_case); // NULL where a case is one item

    // These four are for a problem that has options.
    Option options[MAX_OPTIONS];
    // Sets the error and names an option that the others rule out; or is NULL.
    const char *(*conflict)(const Context *context);
    // Whether text, which a NUL follows, is plainly in a form that an option would read.
    bool (*recognise)(Span text, Remedy *remedy);
    // The marks that part an answer's values, where white space then means nothing; or NULL.
    const char *(*punctuation)(const Context *context);

    uint32_t (*line_of)(const void *cases, size_t item); // of cases that were read from text
    bool (*read_json)(Context *context, const JsonValue *value, void *one_case);
    bool (*read_text)(Context *context, TextReader *text, Buffer *cases);
    void (*write_input)(Context *context, Items items, Buffer *out);
    Json *(*answer_json)(Context *context, const void *one_case);
    void (*answer_text)(Context *context, const void *one_case, Buffer *out);
    size_t max_explained_items; // set with `items_of`, to bound an explanation

    // Appends a sentence on a wrong answer's first difference, naming the input line.
    void (*describe)(Context *context, const void *cases, size_t count, const Comparison *wrong,
                     Buffer *out);
    const Mistake *mistakes; // ended by a row of zeros

    const char *sample;     // the judge's
    const NamedTest *tests; // ended by a row of zeros
    void (*generate)(Recipe recipe, Buffer *items);
    uint32_t max_generated_items;
    uint32_t generated_item_weight; // the work of one item, in bytes of input that take as long

    // Of two inputs with as many items, the one whose items weigh less is the smaller.
    uint64_t (*weigh)(const void *item);
    // Offers lighter items in place of the best's. Dropping items is the shrinker's part.
    void (*simplify)(Trial *trial);
    // Appends a small picture of a case, and of what a program printed for it, as lines of text.
    void (*draw)(Context *context, const void *one_case, Span output, Buffer *out);
} Problem;

// Ended by NULL.
extern const Problem *const PROBLEMS[];
