// One request and its reply, from the request line to the last byte sent. These are a loop's
// libmicrohttpd callbacks; the first argument of each is the Loop.
#pragma once

#include "server/connections.h"

#include <microhttpd.h>

void *exchange_begin(void *argument, const char *target, struct MHD_Connection *handle);

enum MHD_Result exchange_handle(void *loop, struct MHD_Connection *handle, const char *url,
                                const char *method, const char *version, const char *bytes,
                                size_t *size, void **context);

void exchange_complete(void *loop, struct MHD_Connection *handle, void **context,
                       enum MHD_RequestTerminationCode how);

// At its deadline: see Connections. If it still waits for a worker, it is refused.
bool exchange_excuse(Connection *connection);

// Ends the connection's exchange if the library has not.
void exchange_abandon(Connection *connection);
