// The service as a whole: a listener, event loops, workers and the log's writer. Each function
// returns the exit status.
#pragma once

#include "service/ops/settings.h"

// Starts, waits for a signal, and finishes the requests in flight.
int server_run(const Settings *settings);

// Asks a running service for /healthz. This is for an image that has no shell and no curl.
int server_probe(const Settings *settings);
