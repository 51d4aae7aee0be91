#include "server/upload.h"

#include <inttypes.h>

static void refuse_size(Call *call) {
    Error error = {0};
    const char *advice = call->route.action->if_too_large;
    error_set(&error, ERROR_TOO_LARGE,
              "The body is larger than the limit of %" PRIu64 " bytes (--max-body). %s",
              call->service->settings.max_body, advice ? advice : "Split it.");
    call_refuse(call, &error);
}

void upload_begin(Upload *upload, Call *call, uint64_t announced) {
    upload->call = call;
    upload->body.arena = &call->arena;
    call->arena.large = announced > ARENA_SMALL_REQUEST;
    if (call_has_reply(call))
        return;
    if (announced > call->service->settings.max_body) {
        refuse_size(call);
    } else if (announced > budget_limit(call->arena.budget, SHARE_LARGE)) {
        call->arena.failure = ARENA_BUDGET_TOO_SMALL;
        call_refuse(call, NULL);
    }
}

void upload_add(Upload *upload, Span bytes) {
    Call *call = upload->call;
    upload->received += bytes.size;
    if (call_has_reply(call))
        return;
    if (upload->received > call->service->settings.max_body) {
        refuse_size(call);
        return;
    }
    buffer_append(&upload->body, bytes);
    if (call->arena.failure != ARENA_OK)
        call_refuse(call, NULL);
}

void upload_end(Upload *upload) {
    if (!call_has_reply(upload->call))
        upload->call->request.body = buffer_span(&upload->body);
}
