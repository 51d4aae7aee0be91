// The running server: a listener, event loops, workers and the log's writer.
#pragma once

#include "server/listener.h"

typedef struct {
    Service service;
    Gate gate;
    Workers workers;
    Transfers transfers;
    Log *log; // NULL if it is off
    Loop *loops;
    Listener listener;
} Server;

// `server` is all zeros, and must not move. A failure sets errno, and leaves the process to exit.
bool server_listen(Server *server, const Settings *settings);
bool server_start(Server *server, const Settings *settings);

// Turns /readyz to 503, waits the drain delay, stops accepting and finishes the requests in flight.
// If they or the log take too long it returns false with threads still running: the process must
// then end without cleaning up.
bool server_drain(Server *server);
