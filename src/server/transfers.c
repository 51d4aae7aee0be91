#include "server/transfers.h"

#include "base/clock.h"
#include "server/sockets.h"

// A small request takes little from others, so it need not wait as long.
#define STALL_FOR_LARGE SECOND
#define STALL_FOR_SMALL (200 * MILLISECOND)
// A client's kernel asks for more only after the client has read a large part of its buffer, so a
// steady reader can look still for several seconds.
#define STALL_OF_REPLY (10 * SECOND)

enum { MIN_MOVE = 4096 }; // an upload that drips more slowly has stalled too

static bool has_stalled(const Transfer *transfer, int64_t now, int64_t stall_time) {
    if (transfer->is_cut || transfer->is_growing)
        return false;
    if (transfer->is_reply)
        return now - transfer->moved_at >= STALL_OF_REPLY &&
               socket_time_since_sending(transfer->socket) >= STALL_OF_REPLY;
    return now - transfer->moved_at >= stall_time && socket_unread(transfer->socket) == 0;
}

// Adds up stalled transfers, the oldest first, until they hold `size`.
static size_t gather(Transfers *all, size_t size, int64_t stall_time, bool cuts) {
    int64_t now = clock_now();
    size_t found = 0;
    for (Link *link = all->list.next; link != &all->list && found < size; link = link->next) {
        Transfer *transfer = OWNER_OF(link, Transfer, link);
        if (!has_stalled(transfer, now, stall_time))
            continue;
        found += transfer->held;
        if (cuts) {
            transfer->is_cut = true;
            atomic_fetch_add(&all->budget->leaving, transfer->held);
            socket_abort(transfer->socket);
        }
    }
    return found;
}

// Nobody is cut off for a request that would be refused all the same.
static bool make_room(void *holders, size_t size, Share share) {
    Transfers *all = holders;
    int64_t stall_time = share == SHARE_LARGE ? STALL_FOR_LARGE : STALL_FOR_SMALL;
    pthread_mutex_lock(&all->lock);
    bool is_made =
        gather(all, size, stall_time, false) >= size && gather(all, size, stall_time, true) > 0;
    pthread_mutex_unlock(&all->lock);
    return is_made;
}

void transfers_init(Transfers *all, Budget *budget) {
    pthread_mutex_init(&all->lock, NULL);
    list_init(&all->list);
    all->budget = budget;
    budget->make_room = make_room;
    budget->holders = all;
}

// A request that fits its built-in memory never takes the lock.
static void update(Transfers *all, Transfer *transfer, Transfer now) {
    if (now.held == 0 && !transfer->is_listed)
        return;
    pthread_mutex_lock(&all->lock);
    if (!transfer->is_listed || now.is_reply || now.received >= transfer->received + MIN_MOVE) {
        transfer->received = now.received;
        transfer->moved_at = clock_now();
    }
    if (!transfer->is_listed)
        list_append(&all->list, &transfer->link);
    transfer->is_listed = true;
    transfer->is_growing = false;
    transfer->socket = now.socket;
    transfer->is_reply = now.is_reply;
    transfer->held = transfer->is_cut ? transfer->held : now.held;
    pthread_mutex_unlock(&all->lock);
}

void transfer_growing(Transfers *all, Transfer *transfer) {
    if (!transfer->is_listed)
        return;
    pthread_mutex_lock(&all->lock);
    transfer->is_growing = true;
    pthread_mutex_unlock(&all->lock);
}

void transfer_receiving(Transfers *all, Transfer *transfer, int socket, size_t held,
                        uint64_t received) {
    update(all, transfer, (Transfer){.socket = socket, .held = held, .received = received});
}

void transfer_replying(Transfers *all, Transfer *transfer, int socket, size_t held) {
    update(all, transfer, (Transfer){.socket = socket, .held = held, .is_reply = true});
}

bool transfer_pause(Transfers *all, Transfer *transfer) {
    if (transfer->is_listed) {
        pthread_mutex_lock(&all->lock);
        list_remove(&transfer->link);
        transfer->is_listed = false;
        pthread_mutex_unlock(&all->lock);
    }
    return !transfer->is_cut;
}

void transfer_end(Transfers *all, const Transfer *transfer) {
    if (transfer->is_cut)
        atomic_fetch_sub(&all->budget->leaving, transfer->held);
}
