#include "service/api/request.h"

#include "codec/json/memory.h"
#include "service/api/handlers.h"

enum { EXPLAIN_WEIGHT = 64 }; // the work in a byte of the body, with explain=true

void request_init(Request *request, Service *service) {
    memset(request, 0, offsetof(Request, arena));
    request->service = service;
    arena_init(&request->arena, &service->budget);
}

static bool check_method(const Request *request, Error *error) {
    const char *method = request->method;
    if (action_handler(request->route.action, method))
        return true;
    return FAIL(error, ERROR_METHOD_NOT_ALLOWED, "%s does not take the method %s; it takes %s.",
                route_label(request->route).text, quote(span_of(method)).text,
                action_methods(request->route.action));
}

static bool read_query(Request *request, Error *error) {
    Route route = request->route;
    if (!route.problem)
        return true;

    // Most requests have no query, and only the generator has defaults that are not 0.
    if (request->parameter_count == 0 && !(route.action->uses & GENERATES))
        return true;

    RouteLabel label = route_label(route);
    QueryRules rules = {route.problem, route.action->uses, label.text, "",
                        max_generated_items(route.problem)};
    return query_read(rules, request->parameters, request->parameter_count, &request->query, error);
}

static bool check_head(Request *request, Error *error) {
    if (!request->route.action)
        return route_refuse(request->path, error);
    return check_method(request, error) && read_query(request, error) &&
           media_check(request, error);
}

static void answer_options(Request *request) {
    request->reply = (Reply){.status = 204};
    if (request->route.action)
        reply_add_header(&request->reply, "Allow", action_methods(request->route.action));
    cors_add_headers(request);
}

void request_admit(Request *request) {
    request->route = route_find(request->service->routes, request->path);

    // A preflight succeeds for any path, so that a page can then read the 404.
    bool has_options = request->route.action || request->requested_method;
    if (has_options && strcmp(request->method, "OPTIONS") == 0) {
        answer_options(request);
        return;
    }

    Error error;
    error_clear(&error);
    if (!check_head(request, &error))
        request_refuse(request, &error);
}

uint64_t request_cost(const Request *request) {
    const Action *action = request->route.action;
    if (action->cost)
        return action->cost(request);

    uint64_t weight = request->query.explain ? EXPLAIN_WEIGHT : action->weight;
    return action->fixed_work + request->body.size * weight;
}

void request_answer(Request *request) {
    const Action *action = request->route.action;
    json_use_arena(&request->arena);
    request->arena.is_privileged = action->is_probe;

    Error error;
    error_clear(&error);
    Handler answer = action_handler(action, request->method);
    bool is_answered = form_split(request, &error) && answer(request, &error);
    if (!is_answered || request->arena.failure != ARENA_OK) {
        input_advise(request, &error);
        request_refuse(request, &error);
        return;
    }

    cors_add_headers(request);
    // A slow reader then holds only its reply.
    arena_keep_only(&request->arena, request->reply.body.data);
}

void request_refuse(Request *request, const Error *error) {
    Error of_memory = {0};
    if (request->arena.failure != ARENA_OK) {
        error_from_arena(&request->arena, &of_memory);
        input_advise_on_size(request, &of_memory);
        error = &of_memory;
        request->refusal = REFUSAL_MEMORY;
    }

    if (error->code == ERROR_TOO_LARGE)
        request->refusal = REFUSAL_TOO_LARGE;

    arena_reset(&request->arena);
    request->reply = error_reply(&request->arena, error);

    if (error->code == ERROR_METHOD_NOT_ALLOWED)
        reply_add_header(&request->reply, "Allow", action_methods(request->route.action));
    if (error->code == ERROR_UNSUPPORTED_MEDIA_TYPE && media_is_encoded(request))
        reply_add_header(&request->reply, "Accept-Encoding", "identity");

    cors_add_headers(request);
}

void request_finish(Request *request) {
    arena_reset(&request->arena);
}
