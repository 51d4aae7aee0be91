// The only way in which another thread reaches an event loop: a pipe of messages.
#pragma once

#include "server/connections.h"

#include <errno.h>
#include <unistd.h>

typedef struct {
    enum { ADOPT, RESUME, FINISH } kind;
    Arrival arrival;
    struct MHD_Connection *suspended;
} Message;

typedef struct {
    int ends[2]; // to read, and to write
} Inbox;

// A pipe never splits so short a write.
static inline void inbox_post(const Inbox *inbox, Message message) {
    while (write(inbox->ends[1], &message, sizeof message) < 0 && errno == EINTR)
        continue;
}
