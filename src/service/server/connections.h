// One loop's connections, and the care of them that libmicrohttpd leaves out: absolute deadlines,
// noticing every client that leaves, and closing without destroying a reply. All of it runs on the
// loop's thread.
#pragma once

#include "base/list.h"
#include "service/ops/address.h"
#include "service/ops/metrics.h"

#include <stdatomic.h>

// Counts connections against --max-connections. A connection past the limit is let in for a moment
// all the same, so that it can be given a 503.
typedef struct {
    uint64_t limit;
    uint64_t refused_limit;
    atomic_uint_fast64_t *admitted; // the metrics' gauge
    atomic_uint_fast64_t refused;
} Gate;

// A socket on its way from the listener to a loop.
typedef struct {
    int socket;
    bool admitted;
    Address client;
} Arrival;

static inline bool gate_has_room(const Gate *gate) {
    return atomic_load(gate->admitted) < gate->limit ||
           atomic_load(&gate->refused) < gate->refused_limit;
}

// Takes a place within the limit, if there is one.
static inline bool gate_admit(Gate *gate) {
    uint_fast64_t count = atomic_load(gate->admitted);
    while (count < gate->limit)
        if (atomic_compare_exchange_weak(gate->admitted, &count, count + 1))
            return true;
    return false;
}

// Takes a place within the limit or else past it, and returns whether it is within the limit.
static inline bool gate_enter(Gate *gate) {
    bool admitted = gate_admit(gate);

    if (!admitted)
        atomic_fetch_add(&gate->refused, 1);
    return admitted;
}

static inline void gate_leave(Gate *gate, bool admitted) {
    atomic_fetch_sub(admitted ? gate->admitted : &gate->refused, 1);
}

#define NO_DEADLINE INT64_MAX

struct Connection;

typedef struct {
    int epoll; // where each connection is watched, with itself as the event's data
    int64_t timeout;
    Gate *gate;
    MetricsShard *metrics;
    // Whether a request past its deadline was waiting on us, and not on its client.
    bool (*is_our_delay)(struct Connection *connection);

    // Only connections.c uses the rest. In each of the first two lists all connections wait equally
    // long, so the first one has the earliest deadline.
    Link admitted;
    Link refused;
    Link arriving; // given to libmicrohttpd, which has not yet taken them up
    Link hung_up;
    Link chunked; // receiving a chunked body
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
MUST_CHECK bool connections_expect(Connections *all, const Arrival *arrival);

// On libmicrohttpd's notices that it has taken up a socket, and that it is about to close one.
Connection *connections_claim(Connections *all, int socket);
void connection_closing(Connection *connection);

// After MHD_run: forgets the sockets that libmicrohttpd closed without taking them up.
void connections_drop_unclaimed(Connections *all);

// Starts the time for the next stage: awaiting headers, a body or a worker, or sending a reply.
void connection_start_stage(Connection *connection, int64_t now);

// Called for the head of a chunked body, and for each piece of it.
void connection_note_chunk(Connection *connection);

// Moves a refused connection within the limit if there is room now. Returns whether it is within.
MUST_CHECK bool connection_admit(Connection *connection);

void connection_on_event(Connection *connection);

// Ends late and stuck connections. Returns the time at which to call it again.
int64_t connections_do_due_work(Connections *all, int64_t now);

// After MHD_stop_daemon.
void connections_close_lingering(Connections *all);
