// What answers each route, and how it reads the body. A handler sets the request's reply, or fails.
#pragma once

#include "service/api/request.h"
#include "tutor/tutor.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

// input.c
Context input_context(Request *request, Error *error);

MUST_CHECK bool input_parse_json(Request *request, JsonValue *root, Error *error);

// Judge text, from the body or its one part, and from a JSON string. `notes` may be NULL.
MUST_CHECK bool input_read_body(Request *request, Context *context, Cases *cases);
MUST_CHECK bool input_read_string(const Problem *problem, Context *context, const JsonValue *string,
                                  Notes *notes, Cases *cases);

// Advises the parameter with which a refused input could be read, and another route if it needs
// one.
void input_advise(Request *request, Error *error);

// For an error that says that a JSON body is too large: names the route for judge text.
void input_advise_on_size(const Request *request, Error *error);

// cors.c
// Adds the CORS headers to the reply, as far as --cors-origins allows.
void cors_add_headers(Request *request);

// media.c
// Also finds out whether the body comes in parts.
MUST_CHECK bool media_check(Request *request, Error *error);

bool media_is_encoded(const Request *request);

// Whether the Accept header prefers text to JSON. JSON wins a tie, unless only */* covers JSON.
bool media_prefers_text(const Request *request);

// Sets the request's parts, if it is a form. A NUL is written into the body after each.
MUST_CHECK bool form_split(Request *request, Error *error);

// solve.c
MUST_CHECK bool answer_case(Request *request, Error *error);
MUST_CHECK bool answer_batch(Request *request, Error *error);
MUST_CHECK bool answer_text(Request *request, Error *error);

// check.c
MUST_CHECK bool answer_check(Request *request, Error *error);
MUST_CHECK bool answer_exam_input(Request *request, Error *error);
MUST_CHECK bool answer_exam(Request *request, Error *error);
uint64_t cost_of_exam(const Request *request);
void print_verdict_metrics(Buffer *out);

// tests.c
MUST_CHECK bool answer_test_list(Request *request, Error *error);
MUST_CHECK bool answer_test(Request *request, Error *error);
MUST_CHECK bool answer_test_archive(Request *request, Error *error);
MUST_CHECK bool answer_generate(Request *request, Error *error);
uint64_t cost_of_generating(const Request *request);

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
