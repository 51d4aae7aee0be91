// Gathers a request's body in its call's arena. A body that breaks a limit refuses the call, and
// the rest of it is only counted.
#pragma once

#include "api/call.h"

// Starts as all zeros.
typedef struct {
    Call *call;
    uint64_t received;
    Buffer body;
} Upload;

// `announced` is the Content-Length, or 0.
void upload_begin(Upload *upload, Call *call, uint64_t announced);

void upload_add(Upload *upload, Span bytes);

// Hands the body to the call's request, unless the call is refused.
void upload_end(Upload *upload);
