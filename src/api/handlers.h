// What answers each route. A handler sets the call's reply, or fails.
#pragma once

#include "api/call.h"

// solve.c
bool answer_case(Call *call, Error *error);
bool answer_batch(Call *call, Error *error);
bool answer_text(Call *call, Error *error);
bool answer_generate(Call *call, Error *error);

// check.c
bool answer_check(Call *call, Error *error);

// tests.c
bool answer_test_list(Call *call, Error *error);
bool answer_test(Call *call, Error *error);
bool answer_test_archive(Call *call, Error *error);

// files.c
bool answer_playground(Call *call, Error *error);
bool answer_asset(Call *call, Error *error);
bool answer_specification(Call *call, Error *error);

// status.c
bool answer_info(Call *call, Error *error);
bool answer_health(Call *call, Error *error);
bool answer_readiness(Call *call, Error *error);
bool answer_metrics(Call *call, Error *error);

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
