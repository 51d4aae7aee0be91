// One request and its reply, from the request line to the last byte sent. These are a loop's
// libmicrohttpd callbacks; the first argument of each is the RequestHost.
#pragma once

#include "base/random.h"
#include "service/api/service.h"
#include "service/ops/log_lines.h"
#include "service/server/connections.h"
#include "service/server/memory_holders.h"
#include "service/server/workers.h"

#include <microhttpd.h>
#include <unistd.h>

// The only way in which another thread reaches an event loop: a pipe of messages.
typedef struct {
    enum { ADOPT, RESUME, FINISH } kind;
    Arrival arrival;
    struct MHD_Connection *suspended;
} Message;

// A pipe never splits so short a write.
static inline void inbox_post(const int inbox[2], Message message) {
    while (write(inbox[1], &message, sizeof message) < 0 && errno == EINTR)
        continue;
}

// What a loop shares with the others.
typedef struct {
    Service *service;
    Gate *gate;
    Workers *workers;
    MemoryHolders *holders;
    Log *log;
} ServerParts;

// What the requests of one loop share. Only that loop's thread uses it, except for the inbox.
typedef struct {
    ServerParts server;
    int inbox[2]; // the end to read, and the end to write
    MetricsShard *metrics;
    Random request_ids;
    size_t in_flight;
    int64_t last_request;      // when the last request ended
    struct HttpRequest *spare; // its memory, for the next request; or NULL
    LogLines log_lines;
} RequestHost;

void *http_request_begin(void *argument, const char *target, struct MHD_Connection *handle);

enum MHD_Result http_request_handle(void *host, struct MHD_Connection *handle, const char *url,
                                    const char *method, const char *version, const char *bytes,
                                    size_t *size, void **context);

void http_request_complete(void *host, struct MHD_Connection *handle, void **context,
                           enum MHD_RequestTerminationCode how);

// For a request at its deadline: whether it waited for us. If it is still queued, it is refused.
bool http_request_is_our_delay(Connection *connection);

// Ends the connection's request if the library has not.
void http_request_abandon(Connection *connection);
