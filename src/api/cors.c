#include "api/cors.h"

#include "ops/origins.h"

// The value for Access-Control-Allow-Origin, or NULL.
static const char *grant(const char *origins, const char *origin, Reply *reply) {
    if (strcmp(origins, "*") == 0)
        return origins;
    if (strcmp(origins, "none") == 0)
        return NULL;
    reply_add_header(reply, "Vary", "Origin");
    return origin && origins_include(origins, origin) ? origin : NULL;
}

void cors_add_headers(Call *call) {
    const Action *action = call->route.action;
    Reply *reply = &call->reply;
    if (action && action->is_private)
        return;
    const char *granted = grant(call->service->settings.cors_origins, call->request.origin, reply);
    if (!granted)
        return;
    reply_add_header(reply, "Access-Control-Allow-Origin", granted);
    reply_add_header(reply, "Access-Control-Expose-Headers",
                     "X-Request-Id, Retry-After, Uvad-Skipped-Lines, Uvad-Order");
    if (action && strcmp(call->request.method, "OPTIONS") == 0) {
        reply_add_header(reply, "Access-Control-Allow-Methods", action_methods(action));
        reply_add_header(reply, "Access-Control-Allow-Headers", "Content-Type, X-Request-Id");
        reply_add_header(reply, "Access-Control-Max-Age", "86400");
    }
}
