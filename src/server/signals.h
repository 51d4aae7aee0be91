// The signals that stop the service, and those that must not.
#pragma once

#include <stdbool.h>

// Call it before any thread starts, since threads inherit the mask. Returns a descriptor that turns
// readable when the service is told to stop, or -1.
int signals_hold(void);

// Waits until stderr can take a line, which a full pipe cannot. False if it is told to stop first.
bool signals_wait_for_stderr(int signals);

// Waits to be told to stop. From then on, Ctrl-C ends the process at once.
void signals_wait_for_stop(int signals);
