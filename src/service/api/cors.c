// The headers that let a page on another origin read a reply. uvad uses no cookies and no
// credentials, so a preflight allows whatever it asks for: a list would protect nothing, and would
// hide our error messages behind the browser's "Failed to fetch".
#include "service/api/handlers.h"

#include <stdio.h>

// The value for Access-Control-Allow-Origin, or NULL if the origin is not allowed.
static const char *allowed_origin(Request *request) {
    const char *origins = request->service->settings.cors_origins;
    if (strcmp(origins, "*") == 0)
        return origins;
    if (strcmp(origins, "none") == 0)
        return NULL;

    reply_add_header(&request->reply, "Vary", "Origin");
    if (request->origin && origins_include(origins, request->origin))
        return request->origin;
    return NULL;
}

static const char *allowed_methods(const Request *request) {
    const Action *action = request->route.action;
    const char *asked = request->requested_method;
    if (!action || (asked && !action_handler(action, asked)))
        return "*";
    return action_methods(action);
}

// Names the headers that are asked for if that list is short and plain, and else allows them all.
static void allow_headers(Request *request) {
    static const char NAME[] = "Access-Control-Allow-Headers";
    static const char PLAIN[] = LETTERS_AND_DIGITS "-_., ";
    Reply *reply = &request->reply;
    Strings lines = request->requested_headers;
    if (!lines[0] || !*lines[0]) {
        reply_add_header(reply, NAME, "Authorization, Content-Type, X-Request-Id");
        return;
    }

    char list[sizeof reply->made_values];
    size_t size = 0;
    for (size_t i = 0; lines[i] && size < sizeof list; i++)
        size +=
            (size_t)snprintf(list + size, sizeof list - size, "%s%s", i > 0 ? ", " : "", lines[i]);

    bool is_whole = size < sizeof list && !lines[MAX_HEADER_LINES - 1];
    if (is_whole && strspn(list, PLAIN) == size)
        reply_copy_header(reply, NAME, (Span){list, size});
    else
        reply_add_header(reply, NAME, "*, Authorization"); // the star does not cover Authorization
}

static void add_preflight_headers(Request *request) {
    Reply *reply = &request->reply;
    reply_add_header(reply, "Access-Control-Allow-Methods", allowed_methods(request));
    allow_headers(request);
    reply_add_header(reply, "Vary", "Access-Control-Request-Headers");
    reply_add_header(reply, "Access-Control-Max-Age", "86400");
}

void cors_add_headers(Request *request) {
    const Action *action = request->route.action;
    if (action && action->is_private)
        return;

    const char *origin = allowed_origin(request);
    if (!origin)
        return;

    reply_add_header(&request->reply, "Access-Control-Allow-Origin", origin);
    reply_add_header(&request->reply, "Access-Control-Expose-Headers",
                     "X-Request-Id, Retry-After, Uvad-Skipped-Lines, Uvad-Order");
    if (request->reply.status == 204)
        add_preflight_headers(request);
}
