// An event loop: our own thread, which drives its own libmicrohttpd daemon.
//
// The library's epoll thread is not used because it stalls whenever exactly 128 sockets are ready.
#pragma once

#include "service/server/http_request.h"

typedef struct {
    RequestHost host;
    struct MHD_Daemon *daemon;
    pthread_t thread;
    Connections connections;
    int64_t last_active; // when a message came, or a connection ended
    int64_t trimmed_at;
    size_t rounds_without_event;
    bool is_finishing;
} Loop;

// `loop` is all zeros. Sets errno on failure.
MUST_CHECK bool loop_start(Loop *loop, ServerParts server, MetricsShard *metrics);

void loop_adopt(Loop *loop, Arrival arrival);

// Asks the loop to end once it has no request in flight.
void loop_finish(Loop *loop);

// Only after its thread has been joined.
void loop_destroy(Loop *loop);
