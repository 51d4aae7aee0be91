// Reads a request's line and headers out of libmicrohttpd, which owns the strings until the request
// completes.
#pragma once

#include "service/api/request.h"

#include <microhttpd.h>

// libmicrohttpd keeps a request's head in this much memory, with a second copy of its cookies and a
// record for each of them, each header and each parameter. It is zeroed for every request, so more
// is slower.
enum { CONNECTION_MEMORY = 32 * 1024 };

// What the server needs of the headers, beside what goes into the Request.
typedef struct {
    const char *request_id;
    const char *forwarded_for;
    uint64_t content_length; // 0 if there is none
    bool is_chunked;
    bool expects_continue;

    unsigned hosts;
    unsigned lengths;
    unsigned transfer_encodings;
    bool has_bad_name;
} Head;

// Whether the query surely fits in that memory. If not, libmicrohttpd 0.9.75 hangs on it.
bool head_has_room_for(const char *target);

Head head_read(struct MHD_Connection *handle, const char *method, const char *url,
               Request *request);

// Refuses a request whose end two servers could see in different places. Version 0.9.75 of the
// library accepts these.
MUST_CHECK bool head_check_framing(const Head *head, const char *version, Error *error);
