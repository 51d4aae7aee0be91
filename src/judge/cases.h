// From judge text to a problem's cases, and from those to the judge's output.
#pragma once

#include "problems/problem.h"

// One after another, in the arena.
typedef struct {
    const Problem *problem;
    const char *data;
    size_t count;
} Cases;

static inline const void *case_at(Cases cases, size_t index) {
    return cases.data + index * cases.problem->case_size;
}

// Reads any bytes that a NUL follows. `notes` may be NULL.
bool cases_read(const Problem *problem, Context *context, Span bytes, Notes *notes, Cases *cases);

// The same, for a caller that wants the decoded text too.
bool cases_read_decoded(const Problem *problem, Context *context, Decoded decoded, Notes *notes,
                        Cases *cases);

// The items of cases that were read from text.
Items cases_items(Cases cases);

// The judge's output, in the arena.
Span cases_answer(Cases cases, Context *context);

// Adds the member "reading", unless the input was clean. It points into `reading`.
void reading_add_json(const Reading *reading, Json *reply);
