// The uploads and replies that hold memory while they wait on a client. When a request needs that
// memory, those that have stalled are cut off. Any thread may do the cutting: it only shuts the
// socket, and the budget lends the memory until the transfer's own loop has freed it.
#pragma once

#include "base/budget.h"
#include "base/list.h"

#include <pthread.h>
#include <stdint.h>

// Starts as all zeros.
typedef struct {
    Link link;
    int socket;
    bool is_listed;
    bool is_reply;
    bool is_cut;
    bool is_growing;
    size_t held;
    uint64_t received; // by the time an upload last moved on
    int64_t moved_at;
} Transfer;

typedef struct {
    pthread_mutex_t lock;
    Link list;
    Budget *budget;
} Transfers;

// It becomes the budget's way to make room.
void transfers_init(Transfers *all, Budget *budget);

// Bytes have come, so until transfer_receiving it is not stalled, and cannot be cut off to make
// room for itself.
void transfer_growing(Transfers *all, Transfer *transfer);

// Each tells what the transfer holds now. Its socket must stay open until it is paused.
void transfer_receiving(Transfers *all, Transfer *transfer, int socket, size_t held,
                        uint64_t received);
void transfer_replying(Transfers *all, Transfer *transfer, int socket, size_t held);

// While it does not wait on its client. Returns false if it has been cut off.
bool transfer_pause(Transfers *all, Transfer *transfer);

// Once it is paused, and its memory is freed.
void transfer_end(Transfers *all, const Transfer *transfer);
