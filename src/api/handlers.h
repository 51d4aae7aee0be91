// What answers each route. A handler sets the request's reply, or fails.
#pragma once

#include "api/request.h"

// solve.c
MUST_CHECK bool answer_case(Request *request, Error *error);
MUST_CHECK bool answer_batch(Request *request, Error *error);
MUST_CHECK bool answer_text(Request *request, Error *error);

// files.c
MUST_CHECK bool answer_file(Request *request, Error *error);
MUST_CHECK bool answer_docs_with_slash(Request *request, Error *error);

// status.c
MUST_CHECK bool answer_info(Request *request, Error *error);
MUST_CHECK bool answer_health(Request *request, Error *error);
MUST_CHECK bool answer_readiness(Request *request, Error *error);
MUST_CHECK bool answer_metrics(Request *request, Error *error);

static inline bool reply_with_json(Request *request, Json *root) {
    Buffer body = {.arena = &request->arena};
    json_print(root, &body);
    request->reply = reply_of(200, "application/json", buffer_span(&body));
    return true;
}

static inline bool reply_with_text(Request *request, Span text) {
    request->reply = reply_of(200, "text/plain; charset=utf-8", text);
    return true;
}
