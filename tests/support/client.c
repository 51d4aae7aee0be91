#include "client.h"

#include <stdlib.h>

Service *client_service(void) {
    static Service service;
    static char *const NO_ARGUMENTS[] = {NULL};
    Settings settings;
    SettingsError error;
    if (service.budget.limit == 0 &&
        !(settings_read(NO_ARGUMENTS, (Machine){1, UINT64_MAX, 1024}, &settings, &error) &&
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

void client_admit(Call *call, const char *method, Span target, const char *content_type,
                  Span body) {
    call_init(call, client_service());
    Request *request = &call->request;
    *request = (Request){.method = method, .content_type = content_type, .body = body};
    request->path = take_until(&target, '?');
    while (target.size > 0 && request->query_count < MAX_QUERY) {
        Span value = take_until(&target, '&');
        Span name = take_until(&value, '=');
        request->query[request->query_count++] = (Named){name, value};
    }
    call_admit(call);
    if (call->is_multipart && !call_has_reply(call)) {
        Buffer writable = {.arena = &call->arena};
        buffer_append(&writable, body);
        request->body = buffer_span(&writable);
    }
}

void client_call(Call *call, const char *method, Span target, const char *content_type, Span body) {
    client_admit(call, method, target, content_type, body);
    if (!call_has_reply(call))
        call_answer(call);
}
