// What a problem is: it reads a case, solves it, and writes the answer, as JSON or as judge text.
//
// An input is a list of items: decks, buildings or pairs. A case is what gets one answer: one item,
// or for skyline all of them. Both are a problem's own structs, which other code only stores.
// Functions that write a buffer or build JSON return no error: the arena remembers a failure.
#pragma once

#include "codec/json/in.h"
#include "codec/json/out.h"
#include "codec/text/lines.h"

enum { MAX_OPTIONS = 4, NOT_CHOSEN = 0, CASES_AT_ONCE = 256 };

// What a route or a command does, which decides the parameters that it takes.
enum {
    READS_JSON = 1,
    READS_TEXT = 2,
    GENERATES = 4,
    EXPLAINS = 8,
    LOCATES = 16,
    USES_TESTS = 32,
    EXAMINES = 64,
    CHECKS = 128,
};

// A parameter with a fixed list of values.
typedef struct {
    const char *name;
    const char *const *choices; // ended by NULL
    unsigned uses;              // it is taken by whatever does one of these
    const char *meaning;        // for --help
} Option;

// What a problem is given for one piece of work.
typedef struct {
    Arena *arena;
    Error *error;
    unsigned chosen[MAX_OPTIONS]; // for each option, its choice counted from 1, or NOT_CHOSEN
    bool explain;
    Reading reading; // of the text that was read last
} Context;

// An array of one problem's items. It owns nothing.
typedef struct {
    const void *data;
    size_t count;
} Items;

static inline Items items_in(const Buffer *buffer, size_t item_size) {
    return (Items){buffer->data, buffer->size / item_size};
}

typedef struct {
    const char *name;
    const char *number; // at the UVa judge
    struct {
        const char *name;   // another name that the commands take; or NULL
        const char *option; // an option that this name sets to `choice`; or NULL
        const char *choice;
    } alias;
    const char *title;
    const char *items; // what an input is counted in, such as "decks"
    size_t case_size;

    bool (*read_json)(Context *context, const JsonValue *value, void *one_case);
    bool (*read_text)(Context *context, TextReader *text, Buffer *cases);
    // Both take an array of at most CASES_AT_ONCE cases, since some are solved sooner together.
    void (*answer_json)(Context *context, const void *cases, size_t count, Json **answers);
    void (*answer_text)(Context *context, const void *cases, size_t count, Buffer *out);
    uint32_t (*line_of)(const void *cases, size_t item); // for cases that were read from text

    // These two are for a problem whose case holds many items.
    Items (*items_of)(const void *one_case);
    size_t max_explained_items;

    // The rest is for a problem that has options.
    Option options[MAX_OPTIONS];
    // If one option rules out another, it sets the error and returns that one's name. Else NULL.
    const char *(*conflict)(const Context *context);
    // Whether text, which a NUL follows, is clearly in a form that an option would read.
    bool (*recognise)(Span text, Remedy *remedy);
    // What to say first when such a text is sent to a route that wants JSON.
    const char *advice_on_json;
    // The marks between an answer's values, in a format where white space means nothing; or NULL.
    const char *(*punctuation)(const Context *context);
} Problem;

// Ended by NULL.
extern const Problem *const PROBLEMS[];

static inline const char *punctuation_of(const Problem *problem, const Context *context) {
    return problem->punctuation ? problem->punctuation(context) : NULL;
}

// An array of one problem's cases, in the arena.
typedef struct {
    const Problem *problem;
    const char *data;
    size_t count;
} Cases;

static inline const void *case_at(Cases cases, size_t index) {
    return cases.data + index * cases.problem->case_size;
}

// Reads any bytes that a NUL follows. `notes` may be NULL.
MUST_CHECK bool cases_read(const Problem *problem, Context *context, Span bytes, Notes *notes,
                           Cases *cases);

// The items of cases that were read from text.
Items cases_items(Cases cases);

// The judge's output, in the arena.
Span cases_answer(Cases cases, Context *context);

// An array with the answer to each case.
Json *cases_answer_json(Cases cases, Context *context);

// Adds the member "reading", unless the input was clean. It points into `reading`.
void reading_add_json(const Reading *reading, Json *reply);
