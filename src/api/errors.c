#include "api/errors.h"

#include "codec/json/memory.h"
#include "codec/json/out.h"

#define NO_MEMORY "The system gave the service no memory for this request."

static const char PROBLEM_JSON[] = "application/problem+json";

static const char *status_title(unsigned status) {
    switch (status) {
    case 400:
        return "Bad Request";
    case 404:
        return "Not Found";
    case 405:
        return "Method Not Allowed";
    case 413:
        return "Content Too Large";
    case 415:
        return "Unsupported Media Type";
    case 422:
        return "Unprocessable Content";
    case 503:
        return "Service Unavailable";
    default:
        return "Internal Server Error";
    }
}

static Json *fault_json(const Fault *fault) {
    unsigned status = fault_status(fault->code);
    Json *object = json_object();
    json_set(object, "title", json_string(status_title(status)));
    json_set(object, "status", json_integer(status));
    json_set(object, "code", json_string(fault_name(fault->code)));
    json_set(object, "detail", json_string(fault->detail));
    if (fault->has_pointer)
        json_set(object, "pointer", json_string(fault->pointer));
    if (fault->place.line > 0) {
        json_set(object, "line", json_integer((int64_t)fault->place.line));
        json_set(object, "column", json_integer((int64_t)fault->place.column));
    }
    if (fault->has_parameter)
        json_set(object, "parameter", json_string(fault->parameter.text));
    return object;
}

Reply error_reply(Arena *arena, const Fault *fault) {
    Buffer body = {.arena = arena};
    json_use_arena(arena);
    json_print(fault_json(fault), &body);
    if (arena->failure != ARENA_OK)
        return error_last_resort();
    Reply reply = reply_of(fault_status(fault->code), PROBLEM_JSON, buffer_span(&body));
    reply.code = fault_name(fault->code);
    if (fault->code == FAULT_OVERLOADED)
        reply_add_header(&reply, "Retry-After", "1");
    return reply;
}

Reply error_last_resort(void) {
    Reply reply = reply_of(500, PROBLEM_JSON,
                           span_of("{\"title\":\"Internal Server Error\",\"status\":500,"
                                   "\"code\":\"internal_error\",\"detail\":\"" NO_MEMORY "\"}\n"));
    reply.code = fault_name(FAULT_INTERNAL_ERROR);
    return reply;
}

void error_from_arena(const Arena *arena, Fault *fault) {
    if (arena->failure == ARENA_BUDGET_BUSY)
        fault_set(fault, FAULT_OVERLOADED,
                  "Other requests hold the memory that this one needs (--max-memory). Try again "
                  "in a moment.");
    else if (arena->failure == ARENA_BUDGET_TOO_SMALL)
        fault_set(fault, FAULT_TOO_LARGE,
                  "This request needs more than the %zu bytes of memory that --max-memory lets one "
                  "have. Split it; judge text needs far less than JSON.",
                  budget_large_limit(arena->budget));
    else
        fault_set(fault, FAULT_INTERNAL_ERROR, NO_MEMORY);
}
