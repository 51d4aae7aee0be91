// The one listening socket, and the thread that gives its connections to the loops in turn.
#pragma once

#include "service/server/loop.h"

typedef struct {
    int socket;
    Address address; // with the port that was bound
    Gate *gate;
    Loop *loops;
    size_t loop_count;
    size_t next_loop;
    int stop_signal;
    pthread_t thread;
} Listener;

// Each sets errno on failure. The kernel keeps a reply that nobody takes for `timeout` seconds,
// also after its connection has been closed.
MUST_CHECK bool listener_open(Listener *listener, Address address, unsigned timeout);
MUST_CHECK bool listener_start(Listener *listener, Gate *gate, Loop *loops, size_t loop_count);

// Accepts whoever is already waiting, and closes the socket.
void listener_stop(Listener *listener);
