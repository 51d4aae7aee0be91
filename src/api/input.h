// From a request's body to a problem's cases, with a hint where a body went to the wrong route.
#pragma once

#include "api/request.h"

Context input_context(Request *request, Error *error);

MUST_CHECK bool input_parse_json(Request *request, JsonValue *root, Error *error);

// Judge text, from the body or its one part, and from a JSON string. `notes` may be NULL.
MUST_CHECK bool input_read_body(Request *request, Context *context, Cases *cases);
MUST_CHECK bool input_read_string(const Problem *problem, Context *context, const JsonValue *string,
                                  Notes *notes, Cases *cases);

// Adds the parameter with which a refused input could be read, and the route if that is another.
void input_advise(Request *request, Error *error);
