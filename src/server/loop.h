// An event loop: our own thread, driving its own libmicrohttpd daemon.
//
// The library's epoll thread is not used because it stalls whenever exactly 128 sockets are ready.
// Other threads reach a loop only through the functions below, which write to its inbox.
#pragma once

#include "api/service.h"
#include "base/random.h"
#include "ops/log_lines.h"
#include "server/connections.h"
#include "server/transfers.h"
#include "server/workers.h"

struct MHD_Connection;

// What a loop shares with the others.
typedef struct {
    Service *service;
    Gate *gate;
    Workers *workers;
    Transfers *transfers;
    Log *log;
} ServerParts;

typedef struct {
    ServerParts server;
    struct MHD_Daemon *daemon;
    int inbox[2]; // a pipe
    pthread_t thread;
    Connections connections;
    MetricsShard *metrics;
    Random request_ids;
    size_t in_flight;
    int64_t last_active;  // when a request or a connection last began or ended
    int64_t last_request; // when one last ended, or the loop was asked to
    size_t rounds_without_event;
    bool needs_trim;
    bool is_finishing;
    LogLines log_lines;
} Loop;

// `loop` is all zeros. Sets errno on failure.
bool loop_start(Loop *loop, ServerParts server, MetricsShard *metrics);

void loop_adopt(Loop *loop, Arrival arrival);
void loop_resume(Loop *loop, struct MHD_Connection *suspended);

// Asks the loop to end once it has no request in flight.
void loop_finish(Loop *loop);

// Waits for it to end, until a time on CLOCK_REALTIME.
bool loop_join(Loop *loop, const struct timespec *deadline);

// Only after it has been joined.
void loop_destroy(Loop *loop);

// On the loop's own thread.
static inline void loop_note_activity(Loop *loop, int64_t now) {
    loop->last_active = now;
    loop->needs_trim = true;
}
