// Gathers a request's body, whole or as multipart parts, in its call's arena. A body that breaks a
// rule or a limit refuses the call, and the rest of it is only counted.
#pragma once

#include "api/call.h"

#include <microhttpd.h>

enum { MAX_PART_NAME = 32 };

typedef struct {
    char name[MAX_PART_NAME];
    Buffer bytes;
} Part;

// Starts as all zeros.
typedef struct {
    Call *call;
    uint64_t received;
    Buffer body;
    struct MHD_PostProcessor *splitter;
    Part parts[MAX_PARTS];
    size_t part_count;
} Upload;

// `announced` is the Content-Length, or 0.
void upload_begin(Upload *upload, Call *call, struct MHD_Connection *handle, uint64_t announced);

void upload_add(Upload *upload, Span bytes);

// Hands the body to the call's request, unless the call is refused.
void upload_end(Upload *upload);

// For an upload that may not have ended.
void upload_destroy(Upload *upload);
