// One request on its way through the API, which knows nothing of sockets:
//
//     call_init, fill in the request's head, call_admit, add its body, call_answer, call_finish
//
// Any step may make the reply, and call_refuse may replace the rest. A call may move between
// threads, but is on one at a time.
#pragma once

#include "api/message.h"
#include "api/routes.h"
#include "api/service.h"

// Up to this cost, about half a millisecond, a request is not worth the thread switches of a
// worker.
enum { HEAVY_WORK = 80 * 1024 };

typedef struct Call {
    Service *service;
    Request request;
    Route route;
    Query query;
    bool is_multipart;
    Span boundary;
    bool body_is_json; // it was read as that
    Reply reply;
    Refusal refusal;
    Arena arena; // holds the body, the working data and the reply
} Call;

void call_init(Call *call, Service *service);

// Finds the route, and checks all that can be checked without the body.
void call_admit(Call *call);

// The work of answering, in bytes of clean judge text that take as long.
uint64_t call_cost(const Call *call);

// Whether it is quick enough not to delay other requests on the same thread.
static inline bool call_is_light(const Call *call) {
    return call_cost(call) <= HEAVY_WORK;
}

void call_answer(Call *call);

// Drops all that the call holds, and makes the error its reply. If the arena has failed, that is
// the reason given, and `error` may be NULL.
void call_refuse(Call *call, const Error *error);

void call_finish(Call *call);

static inline bool call_has_reply(const Call *call) {
    return call->reply.status != 0;
}
