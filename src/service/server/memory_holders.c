#include "service/server/memory_holders.h"

#include "base/clock.h"
#include "service/server/sockets.h"

// A small request takes little from others, so it need not wait as long.
#define STALL_FOR_LARGE SECOND
#define STALL_FOR_SMALL (200 * MILLISECOND)
// A client's kernel asks for more only after the client has read a large part of its buffer, so a
// steady reader can look still for several seconds.
#define STALL_OF_REPLY (10 * SECOND)

enum { MIN_MOVE = 4096 }; // an upload that is slower than this has stalled too

static bool has_stalled(const MemoryHolder *holder, int64_t now, int64_t stall_time) {
    if (holder->is_cut || holder->is_growing)
        return false;
    if (holder->is_reply)
        return now - holder->moved_at >= STALL_OF_REPLY &&
               socket_time_since_sending(holder->socket) >= STALL_OF_REPLY;
    return now - holder->moved_at >= stall_time && socket_unread(holder->socket) == 0;
}

// Adds up what stalled holders hold, the oldest first, until it is `size`. It may cut them off.
static size_t gather(MemoryHolders *all, size_t size, int64_t stall_time, bool cuts) {
    int64_t now = clock_now();
    size_t found = 0;
    for (Link *link = all->list.next; link != &all->list && found < size; link = link->next) {
        MemoryHolder *holder = OWNER_OF(link, MemoryHolder, link);
        if (!has_stalled(holder, now, stall_time))
            continue;

        found += holder->held;
        if (cuts) {
            holder->is_cut = true;
            atomic_fetch_add(&all->budget->leaving, holder->held);
            socket_abort(holder->socket);
        }
    }

    return found;
}

// Nobody is cut off for a request that would be refused all the same.
static bool make_room(void *state, size_t size, Share share) {
    MemoryHolders *all = state;
    int64_t stall_time = share == SHARE_LARGE ? STALL_FOR_LARGE : STALL_FOR_SMALL;

    pthread_mutex_lock(&all->lock);
    bool would_be_enough = gather(all, size, stall_time, false) >= size;
    bool is_made = would_be_enough && gather(all, size, stall_time, true) > 0;
    pthread_mutex_unlock(&all->lock);

    return is_made;
}

void holders_init(MemoryHolders *all, Budget *budget) {
    pthread_mutex_init(&all->lock, NULL);
    list_init(&all->list);
    all->budget = budget;
    budget->make_room = make_room;
    budget->holders = all;
}

// A request that fits its built-in memory never takes the lock.
static void update(MemoryHolders *all, MemoryHolder *holder, MemoryHolder now) {
    if (now.held == 0 && !holder->is_listed)
        return;

    pthread_mutex_lock(&all->lock);
    if (!holder->is_listed || now.is_reply || now.received >= holder->received + MIN_MOVE) {
        holder->received = now.received;
        holder->moved_at = clock_now();
    }

    if (!holder->is_listed)
        list_append(&all->list, &holder->link);
    holder->is_listed = true;
    holder->is_growing = false;
    holder->socket = now.socket;
    holder->is_reply = now.is_reply;
    if (!holder->is_cut)
        holder->held = now.held;
    pthread_mutex_unlock(&all->lock);
}

void holder_growing(MemoryHolders *all, MemoryHolder *holder) {
    if (!holder->is_listed)
        return;

    pthread_mutex_lock(&all->lock);
    holder->is_growing = true;
    pthread_mutex_unlock(&all->lock);
}

void holder_receiving(MemoryHolders *all, MemoryHolder *holder, int socket, size_t held,
                      uint64_t received) {
    update(all, holder, (MemoryHolder){.socket = socket, .held = held, .received = received});
}

void holder_replying(MemoryHolders *all, MemoryHolder *holder, int socket, size_t held) {
    update(all, holder, (MemoryHolder){.socket = socket, .held = held, .is_reply = true});
}

bool holder_pause(MemoryHolders *all, MemoryHolder *holder) {
    if (holder->is_listed) {
        pthread_mutex_lock(&all->lock);
        list_remove(&holder->link);
        holder->is_listed = false;
        pthread_mutex_unlock(&all->lock);
    }
    return !holder->is_cut;
}

void holder_end(MemoryHolders *all, const MemoryHolder *holder) {
    if (holder->is_cut)
        atomic_fetch_sub(&all->budget->leaving, holder->held);
}
