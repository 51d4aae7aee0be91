#include "api/errors.h"

#include "codec/json/memory.h"
#include "codec/json/out.h"

#define NO_MEMORY "The system gave the service no memory for this request."

static const char PROBLEM_JSON[] = "application/problem+json";

typedef struct {
    unsigned number;
    const char *title;
} Status;

static Status status_of(FaultCode code) {
    switch (code) {
    case FAULT_INTERNAL_ERROR:
        return (Status){500, "Internal Server Error"};
    case FAULT_EMPTY_BODY:
    case FAULT_INVALID_JSON:
    case FAULT_INVALID_TEXT:
    case FAULT_INVALID_PARAMETER:
    case FAULT_INVALID_REQUEST:
        return (Status){400, "Bad Request"};
    case FAULT_NOT_FOUND:
        return (Status){404, "Not Found"};
    case FAULT_METHOD_NOT_ALLOWED:
        return (Status){405, "Method Not Allowed"};
    case FAULT_TOO_LARGE:
        return (Status){413, "Content Too Large"};
    case FAULT_UNSUPPORTED_MEDIA_TYPE:
        return (Status){415, "Unsupported Media Type"};
    case FAULT_OVERLOADED:
    case FAULT_DRAINING:
        return (Status){503, "Service Unavailable"};
    default: // a value that breaks a problem's rules
        return (Status){422, "Unprocessable Content"};
    }
}

static Json *remedy_json(const Remedy *remedy) {
    Json *object = json_object();
    json_set(object, "parameter", json_string(remedy->parameter));
    Json *values = json_set(object, "values", json_array());
    for (size_t i = 0; i < remedy->count; i++)
        json_push(values, json_string(remedy->values[i]));
    return object;
}

// `reason` is the detail without its advice.
static Json *fault_json(const Fault *fault, const char *reason) {
    Status status = status_of(fault->code);
    Json *object = json_object();
    json_set(object, "title", json_string(status.title));
    json_set(object, "status", json_integer(status.number));
    json_set(object, "code", json_string(fault_name(fault->code)));
    json_set(object, "detail", json_string(fault->detail));
    if (*reason)
        json_set(object, "reason", json_string(reason));
    if (fault->remedy.count > 0)
        json_set(object, "remedy", remedy_json(&fault->remedy));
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
    char reason[sizeof fault->detail] = "";
    memcpy(reason, fault->detail, fault->advice_at);
    json_use_arena(arena);
    json_print(fault_json(fault, reason), &body);
    if (arena->failure != ARENA_OK)
        return error_last_resort();
    Reply reply = reply_of(status_of(fault->code).number, PROBLEM_JSON, buffer_span(&body));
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
                  budget_limit(arena->budget, SHARE_LARGE));
    else
        fault_set(fault, FAULT_INTERNAL_ERROR, NO_MEMORY);
}
