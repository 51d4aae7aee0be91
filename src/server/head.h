// Reads a request's line and headers out of libmicrohttpd, which owns the strings until the request
// completes.
#pragma once

#include "api/message.h"
#include "base/fault.h"

#include <microhttpd.h>

// What the server needs of the headers, beside what goes into the Request.
typedef struct {
    const char *request_id;
    uint64_t content_length; // 0 if there is none
    bool is_chunked;
    bool expects_continue;

    unsigned hosts;
    unsigned lengths;
    unsigned transfer_encodings;
    bool has_bad_name;
} Head;

Head head_read(struct MHD_Connection *handle, const char *method, const char *url,
               Request *request);

// Refuses a request whose end two servers could see in different places. Version 0.9.75 of the
// library accepts these.
bool head_check_framing(const Head *head, const char *version, Fault *fault);
