#include "service/server/connections.h"

#include "base/clock.h"
#include "service/server/sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

#define REFUSED_TIMEOUT SECOND
#define ROUND_INTERVAL (50 * MILLISECOND)

enum { MAX_STUCK_ROUNDS = 3 };

void connections_init(Connections *all) {
    list_init(&all->admitted);
    list_init(&all->refused);
    list_init(&all->arriving);
    list_init(&all->hung_up);
    list_init(&all->chunked);
}

static void forget(Connection *connection) {
    list_remove(&connection->by_deadline);
    list_remove(&connection->by_state);
    list_remove(&connection->by_body);

    gate_leave(connection->all->gate, connection->admitted);
    free(connection);
}

static bool watch(Connection *connection, uint32_t events) {
    struct epoll_event event = {events, {.ptr = connection}};
    return epoll_ctl(connection->all->epoll, EPOLL_CTL_ADD, connection->socket, &event) == 0;
}

bool connections_expect(Connections *all, const Arrival *arrival) {
    Connection *connection = malloc(sizeof *connection);
    if (!connection) {
        close(arrival->socket);
        gate_leave(all->gate, arrival->admitted);
        return false;
    }

    *connection = (Connection){all, arrival->socket, arrival->admitted,
                               .client = address_host(&arrival->client)};
    list_init(&connection->by_deadline);
    list_init(&connection->by_body);
    list_append(&all->arriving, &connection->by_state);
    return true;
}

// Searches from the newest back: an older entry may hold a descriptor that was closed and reused.
Connection *connections_claim(Connections *all, int socket) {
    for (Link *link = all->arriving.previous; link != &all->arriving; link = link->previous) {
        Connection *connection = OWNER_OF(link, Connection, by_state);
        if (connection->socket == socket) {
            list_remove(link);
            watch(connection, EPOLLRDHUP | EPOLLONESHOT); // without it, the deadline still applies
            connection_start_stage(connection, clock_now());
            return connection;
        }
    }
    return NULL;
}

void connections_drop_unclaimed(Connections *all) {
    for (Link *link = all->arriving.next; link != &all->arriving;) {
        Connection *connection = OWNER_OF(link, Connection, by_state);
        link = link->next;
        forget(connection);
    }
}

void connection_start_stage(Connection *connection, int64_t now) {
    Connections *all = connection->all;
    list_remove(&connection->by_deadline);
    list_remove(&connection->by_body);

    connection->deadline = now + (connection->admitted ? all->timeout : REFUSED_TIMEOUT);
    list_append(connection->admitted ? &all->admitted : &all->refused, &connection->by_deadline);
}

void connection_note_chunk(Connection *connection) {
    connection->stuck_rounds = 0;
    if (list_is_empty(&connection->by_body))
        list_append(&connection->all->chunked, &connection->by_body);
}

bool connection_admit(Connection *connection) {
    if (!connection->admitted && gate_admit(connection->all->gate)) {
        gate_leave(connection->all->gate, false);
        connection->admitted = true;
    }
    return connection->admitted;
}

static void end_lingering(Connection *connection) {
    if (connection->socket >= 0)
        close(connection->socket);
    forget(connection);
}

// To close a socket while a body still arrives resets it, and a client that sends all before it
// reads would never see its refusal. So we keep a copy open, and discard until the client is done.
void connection_closing(Connection *connection) {
    if (!connection->has_unread_body) {
        forget(connection);
        return;
    }

    list_remove(&connection->by_state);
    epoll_ctl(connection->all->epoll, EPOLL_CTL_DEL, connection->socket, NULL);
    connection->socket = fcntl(connection->socket, F_DUPFD_CLOEXEC, 0);
    connection->is_lingering = true;

    if (connection->socket >= 0 && watch(connection, EPOLLIN))
        connection_start_stage(connection, clock_now());
    else
        end_lingering(connection);
}

void connection_on_event(Connection *connection) {
    if (!connection->is_lingering) {
        list_append(&connection->all->hung_up, &connection->by_state);
        return;
    }

    char discarded[64 * 1024];
    ssize_t size = recv(connection->socket, discarded, sizeof discarded, MSG_TRUNC);
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR))
        end_lingering(connection);
}

static void cut(Connection *connection) {
    list_remove(&connection->by_deadline);
    if (connection->request && connection->all->is_our_delay(connection))
        return;

    if (connection->request)
        metrics_count_refusal(connection->all->metrics, REFUSAL_TIMEOUT);

    // A reply that fits the kernel's queue counts as sent, whether or not it is read.
    bool has_unsent = connection->request || socket_unsent(connection->socket) > 0;

    if (has_unsent)
        socket_abort(connection->socket);
    else
        socket_shut(connection->socket);
}

// Ends the connections that are past their deadline, and returns the next deadline.
static int64_t expire(Link *list, int64_t now) {
    for (Link *link = list->next; link != list;) {
        Connection *connection = OWNER_OF(link, Connection, by_deadline);
        link = link->next;
        if (connection->deadline > now)
            return connection->deadline;

        if (connection->is_lingering)
            end_lingering(connection);
        else
            cut(connection);
    }
    return NO_DEADLINE;
}

// libmicrohttpd misses an end of stream that comes together with data. Shutting down the reading
// side gives it a new event, and loses neither unread data nor the reply.
static void wake_hung_up(Connections *all) {
    for (Link *link = all->hung_up.next; link != &all->hung_up; link = link->next)
        shutdown(OWNER_OF(link, Connection, by_state)->socket, SHUT_RD);
}

// When a chunk's size line fills its buffer, libmicrohttpd 0.9.75 neither reads on nor gives up.
// The body then does not grow, round after round, though bytes are waiting or the client has gone.
static void cut_stuck(Connections *all) {
    for (Link *link = all->chunked.next; link != &all->chunked; link = link->next) {
        Connection *connection = OWNER_OF(link, Connection, by_body);
        bool has_hung_up = !list_is_empty(&connection->by_state);
        bool should_grow = has_hung_up || socket_unread(connection->socket) > 0;
        connection->stuck_rounds = should_grow ? connection->stuck_rounds + 1 : 0;
        if (connection->stuck_rounds == MAX_STUCK_ROUNDS)
            socket_abort(connection->socket);
    }
}

static int64_t make_round(Connections *all, int64_t now) {
    if (list_is_empty(&all->hung_up) && list_is_empty(&all->chunked))
        return NO_DEADLINE;

    if (now >= all->next_round) {
        wake_hung_up(all);
        cut_stuck(all);
        all->next_round = now + ROUND_INTERVAL;
    }

    return all->next_round;
}

int64_t connections_do_due_work(Connections *all, int64_t now) {
    int64_t next = expire(&all->admitted, now);
    next = clock_earlier(next, expire(&all->refused, now));
    return clock_earlier(next, make_round(all, now));
}

void connections_close_lingering(Connections *all) {
    expire(&all->admitted, NO_DEADLINE);
    expire(&all->refused, NO_DEADLINE);
}
