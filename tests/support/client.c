#include "client.h"

#include <stdlib.h>

Service *client_service(void) {
    static Service service;
    static const char *const NO_FLAGS[SETTING_COUNT];
    Settings settings;
    Error error;
    if (service.budget.limit == 0 &&
        !(settings_read(NO_FLAGS, (Machine){1, UINT64_MAX, 1024}, &settings, &error) &&
          service_init(&service, &settings)))
        abort();
    return &service;
}

static Span take_until(Span *rest, char mark) {
    const char *found = memchr(rest->data, mark, rest->size);
    Span taken = found ? span_between(rest->data, found) : *rest;
    *rest = span_skip(*rest, taken.size + (found != NULL));
    return taken;
}

void client_admit(Request *request, const char *method, Span target, const char *content_type,
                  Span body) {
    request_init(request, client_service());
    request->method = method;
    request->content_type = content_type;
    request->body = body;
    request->path = take_until(&target, '?');
    while (target.size > 0 && request->parameter_count < MAX_QUERY) {
        Span value = take_until(&target, '&');
        Span name = take_until(&value, '=');
        request->parameters[request->parameter_count++] = (Named){name, value};
    }
    request_admit(request);
    if (request->is_multipart && !request_has_reply(request)) {
        Buffer writable = {.arena = &request->arena};
        buffer_append(&writable, body);
        request->body = buffer_span(&writable);
    }
}

void client_request(Request *request, const char *method, Span target, const char *content_type,
                    Span body) {
    client_admit(request, method, target, content_type, body);
    if (!request_has_reply(request))
        request_answer(request);
}
