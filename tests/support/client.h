// Makes requests to the API in this process, for unit tests and fuzzers.
#pragma once

#include "service/api/request.h"

// One service with the default settings.
Service *client_service(void);

// `target` is a path, and after "?" a query that needs no decoding. A NUL must follow the body.
// The caller finishes the request.
void client_request(Request *request, const char *method, Span target, const char *content_type,
                    Span body);

// The same, short of answering.
void client_admit(Request *request, const char *method, Span target, const char *content_type,
                  Span body);
