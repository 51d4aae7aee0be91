#include "service/api/reply.h"

#include "codec/json/memory.h"
#include "codec/json/out.h"

#define NO_MEMORY "The system gave the service no memory for this request."

static const char PROBLEM_JSON[] = "application/problem+json";

typedef struct {
    unsigned number;
    const char *title;
} Status;

static Status status_of(ErrorCode code) {
    switch (code) {
    case ERROR_INTERNAL_ERROR:
        return (Status){500, "Internal Server Error"};
    case ERROR_EMPTY_BODY:
    case ERROR_INVALID_JSON:
    case ERROR_INVALID_TEXT:
    case ERROR_INVALID_PARAMETER:
    case ERROR_INVALID_REQUEST:
        return (Status){400, "Bad Request"};
    case ERROR_NOT_FOUND:
        return (Status){404, "Not Found"};
    case ERROR_METHOD_NOT_ALLOWED:
        return (Status){405, "Method Not Allowed"};
    case ERROR_TOO_LARGE:
        return (Status){413, "Content Too Large"};
    case ERROR_UNSUPPORTED_MEDIA_TYPE:
        return (Status){415, "Unsupported Media Type"};
    case ERROR_OVERLOADED:
    case ERROR_DRAINING:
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

static Json *error_json(const Error *error, const char *with_advice) {
    Status status = status_of(error->code);
    Json *object = json_object();
    json_set(object, "title", json_string(status.title));
    json_set(object, "status", json_integer(status.number));
    json_set(object, "code", json_string(error_name(error->code)));
    json_set(object, "detail", json_string(with_advice));

    if (*error->advice)
        json_set(object, "reason", json_string(error->detail));
    if (error->remedy.count > 0)
        json_set(object, "remedy", remedy_json(&error->remedy));

    if (error->has_pointer)
        json_set(object, "pointer", json_string(error->pointer));
    if (error->item_name)
        json_set(object, error->item_name, json_integer((int64_t)error->item_index));
    if (error->place.line > 0) {
        json_set(object, "line", json_integer((int64_t)error->place.line));
        json_set(object, "column", json_integer((int64_t)error->place.column));
    }
    if (error->has_parameter)
        json_set(object, "parameter", json_string(error->parameter.text));

    return object;
}

Reply error_reply(Arena *arena, const Error *error) {
    Buffer body = {.arena = arena};
    char with_advice[sizeof error->detail + sizeof error->advice];
    stpcpy(stpcpy(with_advice, error->detail), error->advice);
    json_use_arena(arena);

    json_print(error_json(error, with_advice), &body);
    if (arena->failure != ARENA_OK)
        return error_last_resort();

    Reply reply = reply_of(status_of(error->code).number, PROBLEM_JSON, buffer_span(&body));
    reply.code = error_name(error->code);
    if (error->code == ERROR_OVERLOADED)
        reply_add_header(&reply, "Retry-After", "1");

    return reply;
}

Reply error_last_resort(void) {
    Reply reply = reply_of(500, PROBLEM_JSON,
                           span_of("{\"title\":\"Internal Server Error\",\"status\":500,"
                                   "\"code\":\"internal_error\",\"detail\":\"" NO_MEMORY "\"}\n"));
    reply.code = error_name(ERROR_INTERNAL_ERROR);
    return reply;
}

void error_from_arena(const Arena *arena, Error *error) {
    if (arena->failure == ARENA_BUDGET_BUSY)
        error_set(error, ERROR_OVERLOADED,
                  "Other requests hold the memory that this one needs (--max-memory). Try again "
                  "in a moment.");
    else if (arena->failure == ARENA_BUDGET_TOO_SMALL)
        error_set(error, ERROR_TOO_LARGE,
                  "This request needs more than the %zu bytes of memory that --max-memory lets one "
                  "have. Split it; judge text needs far less than JSON.",
                  budget_limit(arena->budget, SHARE_LARGE));
    else
        error_set(error, ERROR_INTERNAL_ERROR, NO_MEMORY);
}
