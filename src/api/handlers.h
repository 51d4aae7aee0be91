// What answers each route. A handler sets the call's reply, or fails.
#pragma once

#include "api/call.h"

// solve.c
bool answer_case(Call *call, Fault *fault);
bool answer_batch(Call *call, Fault *fault);
bool answer_text(Call *call, Fault *fault);
bool answer_generate(Call *call, Fault *fault);

// check.c
bool answer_check(Call *call, Fault *fault);

// tests.c
bool answer_test_list(Call *call, Fault *fault);
bool answer_test(Call *call, Fault *fault);
bool answer_test_archive(Call *call, Fault *fault);

// files.c
bool answer_playground(Call *call, Fault *fault);
bool answer_asset(Call *call, Fault *fault);
bool answer_specification(Call *call, Fault *fault);

// status.c
bool answer_info(Call *call, Fault *fault);
bool answer_health(Call *call, Fault *fault);
bool answer_readiness(Call *call, Fault *fault);
bool answer_metrics(Call *call, Fault *fault);

static inline bool reply_with_json(Call *call, Json *root) {
    Buffer body = {.arena = &call->arena};
    json_print(root, &body);
    call->reply = reply_of(200, "application/json", buffer_span(&body));
    return true;
}

static inline bool reply_with_text(Call *call, Span text) {
    call->reply = reply_of(200, "text/plain; charset=utf-8", text);
    return true;
}
