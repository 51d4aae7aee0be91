// One loop's connections, and the care of them that libmicrohttpd leaves out: absolute deadlines,
// noticing every client that leaves, and closing without destroying a reply. All of it runs on the
// loop's thread.
#pragma once

#include "base/list.h"
#include "ops/metrics.h"
#include "server/gate.h"

#define NO_DEADLINE INT64_MAX

struct Connection;

// The caller sets the first five members, then calls connections_init.
typedef struct {
    int epoll; // where each connection is watched, with itself as the event's data
    int64_t timeout;
    Gate *gate;
    MetricsShard *metrics;
    // Whether a request past its deadline was waiting on us, and not on its client.
    bool (*excuse)(struct Connection *connection);
    // In each of these two lists all wait equally long, so the first is due first.
    Link admitted;
    Link surplus;
    Link arriving; // given to libmicrohttpd, which has not yet taken them up
    Link hung_up;
    Link chunked; // receiving such a body
    int64_t next_round;
} Connections;

typedef struct Connection {
    Connections *all;
    int socket;
    bool admitted;
    bool has_unread_body; // set by a request that is answered early
    bool is_lingering;    // libmicrohttpd is done with it, and `socket` is ours
    void *request;        // in flight, or NULL
    int64_t deadline;
    Link by_deadline;
    Link by_state;
    Link by_body;
    unsigned stuck_rounds; // see cut_stuck
    AddressText client;
} Connection;

void connections_init(Connections *all);

// Call before MHD_add_connection. On failure the socket is closed.
bool connections_expect(Connections *all, const Arrival *arrival);

// On libmicrohttpd's notices that it has taken up a socket, and that it is about to close one.
Connection *connections_claim(Connections *all, int socket);
void connection_closing(Connection *connection);

// After MHD_run: forgets the sockets that libmicrohttpd closed without taking them up.
void connections_drop_unclaimed(Connections *all);

// Starts the time for the next stage: awaiting headers, a body or a worker, or sending a reply.
void connection_start_stage(Connection *connection, int64_t now);

// Called for the head of a chunked body, and for each piece of it.
void connection_note_chunk(Connection *connection);

// Whether it is within the limit by now.
bool connection_admit(Connection *connection);

void connection_on_event(Connection *connection);

// Does what is due, and returns when something next is.
int64_t connections_tend(Connections *all, int64_t now);

// After MHD_stop_daemon.
void connections_close_lingering(Connections *all);
