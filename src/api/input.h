// From a request's body to a problem's cases, with a hint where a body went to the wrong route.
#pragma once

#include "api/call.h"

// A problem's cases, one after another in the arena.
typedef struct {
    const Problem *problem;
    const char *data;
    size_t count;
} Cases;

static inline const void *case_at(Cases cases, size_t index) {
    return cases.data + index * cases.problem->case_size;
}

Context input_context(Call *call, Fault *fault);

bool input_parse_json(Call *call, JsonValue *root, Fault *fault);

// Judge text, from the body or its one part; from any bytes that a NUL follows; from a JSON string.
// `notes` may be NULL.
bool input_read_body(Call *call, Context *context, Cases *cases);
bool input_read_text(const Problem *problem, Context *context, Span bytes, Notes *notes,
                     Cases *cases);
bool input_read_string(const Problem *problem, Context *context, const JsonValue *string,
                       Notes *notes, Cases *cases);

// Appends the judge output.
void cases_answer_text(Cases cases, Context *context, Buffer *out);
