#include "api/call.h"

#include "api/cors.h"
#include "api/errors.h"
#include "api/form.h"
#include "api/input.h"
#include "api/media.h"
#include "codec/json/memory.h"

enum { EXPLAIN_WEIGHT = 64 };

void call_init(Call *call, Service *service) {
    memset(call, 0, offsetof(Call, arena));
    call->service = service;
    arena_init(&call->arena, &service->budget);
}

static bool check_method(const Call *call, Error *error) {
    const char *method = call->request.method;
    if (action_takes(call->route.action, method))
        return true;
    return FAIL(error, ERROR_METHOD_NOT_ALLOWED, "%s does not take the method %s; it takes %s.",
                route_label(call->route).text, quote(span_of(method)).text,
                action_methods(call->route.action));
}

static bool read_query(Call *call, Error *error) {
    if (!call->route.problem)
        return true;
    // Only a message needs the label, and most requests have no query to be wrong.
    RouteLabel label = call->request.query_count > 0 ? route_label(call->route) : (RouteLabel){""};
    Asker asker = {call->route.problem, call->route.action->uses, label.text, ""};
    return query_read(asker, call->request.query, call->request.query_count, &call->query, error);
}

void call_admit(Call *call) {
    Error error = {0};
    call->route = route_find(call->request.path);
    if (!call->route.action) {
        route_refuse(call->request.path, &error);
        call_refuse(call, &error);
    } else if (strcmp(call->request.method, "OPTIONS") == 0) {
        call->reply = (Reply){.status = 204};
        reply_add_header(&call->reply, "Allow", action_methods(call->route.action));
        cors_add_headers(call);
    } else if (!check_method(call, &error) || !read_query(call, &error) ||
               !media_check(call, &error)) {
        call_refuse(call, &error);
    }
}

uint64_t call_cost(const Call *call) {
    const Action *action = call->route.action;
    if (action->uses & GENERATES)
        return (uint64_t)call->query.recipe.count * call->route.problem->generated_item_weight +
               (call->query.recipe.shape == SHAPE_WORST ? HEAVY_WORK : 0);
    uint64_t weight = call->query.explain ? EXPLAIN_WEIGHT : action->weight;
    return action->fixed_work + call->request.body.size * weight;
}

void call_answer(Call *call) {
    Error error = {0};
    json_use_arena(&call->arena);
    call->arena.is_privileged = call->route.action->is_probe;
    if (form_split(call, &error) && call->route.action->answer(call, &error) &&
        call->arena.failure == ARENA_OK) {
        cors_add_headers(call);
        // A slow reader then holds only its reply.
        arena_keep_only(&call->arena, call->reply.body.data);
    } else {
        input_advise(call, &error);
        call_refuse(call, &error);
    }
}

void call_refuse(Call *call, const Error *error) {
    Error of_memory = {0};
    if (call->arena.failure != ARENA_OK) {
        error_from_arena(&call->arena, &of_memory);
        error = &of_memory;
        call->refusal = REFUSAL_MEMORY;
    }
    if (error->code == ERROR_TOO_LARGE)
        call->refusal = REFUSAL_TOO_LARGE;
    arena_reset(&call->arena);
    call->reply = error_reply(&call->arena, error);
    if (error->code == ERROR_METHOD_NOT_ALLOWED)
        reply_add_header(&call->reply, "Allow", action_methods(call->route.action));
    if (error->code == ERROR_UNSUPPORTED_MEDIA_TYPE && media_is_encoded(&call->request))
        reply_add_header(&call->reply, "Accept-Encoding", "identity");
    cors_add_headers(call);
}

void call_finish(Call *call) {
    arena_reset(&call->arena);
}
