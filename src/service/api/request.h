// One request on its way through the API, which knows nothing of sockets:
//
//     request_init, fill in the request's head, request_admit, add its body, request_answer,
//     request_finish
//
// Any step may make the reply, and request_refuse may replace the rest. A request may move between
// threads, but is on one at a time.
#pragma once

#include "problems/query.h"
#include "service/api/reply.h"
#include "service/api/routes.h"
#include "service/api/service.h"

// Up to this cost, about half a millisecond, a request is not worth the thread switches of a
// worker.
enum { HEAVY_WORK = 80 * 1024 };

enum {
    // One more than any route takes, so what is kept of a longer query is still refused.
    MAX_QUERY = MAX_PARAMETERS + 1,
    MAX_PARTS = 2,
    MAX_HEADER_LINES = 8,
};

// For a header that may come in several lines: the value of each, and NULL.
typedef const char *HeaderLines[MAX_HEADER_LINES + 1];

typedef struct Request {
    Service *service;

    // From the message.
    const char *method;
    Span path; // percent-decoded, as is the query
    Named parameters[MAX_QUERY];
    size_t parameter_count;

    // Headers, each NULL if absent.
    const char *content_type;
    const char *content_encoding;
    HeaderLines accept;
    const char *host;
    const char *forwarded_proto;
    const char *forwarded_prefix;
    const char *origin;
    const char *requested_method; // by a preflight, as are the next
    HeaderLines requested_headers;
    const char *if_none_match;

    // A NUL follows the body. The body of a form must be writable: see form_split.
    Span body;

    Named parts[MAX_PARTS];
    size_t part_count;

    Route route;
    Query query;
    bool is_multipart;
    Span boundary;
    bool body_was_parsed_as_json;
    Reply reply;
    Refusal refusal;
    Arena arena; // holds the body, the working data and the reply
} Request;

void request_init(Request *request, Service *service);

// Finds the route, and checks all that can be checked without the body.
void request_admit(Request *request);

// The work of answering, counted in bytes of clean judge text that would take as long.
uint64_t request_cost(const Request *request);

void request_answer(Request *request);

// Drops all that the request holds, and makes the error its reply. If memory has run out, the reply
// says so instead, and `error` may be NULL.
void request_refuse(Request *request, const Error *error);

void request_finish(Request *request);

static inline bool request_has_reply(const Request *request) {
    return request->reply.status != 0;
}
