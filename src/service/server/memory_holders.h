// The uploads and replies that hold memory while they wait on a client. When a request needs that
// memory, those that have stalled are cut off. Any thread may do the cutting: it only shuts the
// socket, and the budget lends the memory until the holder's own loop has freed it.
#pragma once

#include "base/budget.h"
#include "base/list.h"

#include <pthread.h>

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
} MemoryHolder;

typedef struct {
    pthread_mutex_t lock;
    Link list;
    Budget *budget;
} MemoryHolders;

// Also tells the budget to make room through these holders.
void holders_init(MemoryHolders *all, Budget *budget);

// Says that bytes have come. Until holder_receiving, the holder does not count as stalled, so it
// cannot be cut off to make room for itself.
void holder_growing(MemoryHolders *all, MemoryHolder *holder);

// Each tells what the holder holds now. Its socket must stay open until it is paused.
void holder_receiving(MemoryHolders *all, MemoryHolder *holder, int socket, size_t held,
                      uint64_t received);
void holder_replying(MemoryHolders *all, MemoryHolder *holder, int socket, size_t held);

// Call it when the holder stops waiting on its client. Returns false if it has been cut off.
bool holder_pause(MemoryHolders *all, MemoryHolder *holder);

// Call it once the holder is paused and its memory is freed.
void holder_end(MemoryHolders *all, const MemoryHolder *holder);
