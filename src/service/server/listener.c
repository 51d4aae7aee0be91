#include "service/server/listener.h"

#include <netinet/tcp.h>
#include <poll.h>
#include <sys/eventfd.h>

enum {
    BACKLOG = 4096,
    PAUSE_MILLISECONDS = 20, // when there is no descriptor to accept with
};

static bool set_option(int socket, int level, int option, int value) {
    return setsockopt(socket, level, option, &value, sizeof value) == 0;
}

bool listener_open(Listener *listener, Address address, unsigned timeout) {
    int family = address.any.sa_family;
    listener->socket = socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener->socket < 0)
        return false;

    if (!set_option(listener->socket, SOL_SOCKET, SO_REUSEADDR, true) ||
        !set_option(listener->socket, IPPROTO_TCP, TCP_USER_TIMEOUT, 1000 * (int)timeout))
        return false;
    if (family == AF_INET6 && !set_option(listener->socket, IPPROTO_IPV6, IPV6_V6ONLY, false))
        return false;

    if (bind(listener->socket, &address.any, address_size(&address)) != 0 ||
        listen(listener->socket, BACKLOG) != 0)
        return false;

    socklen_t size = sizeof listener->address;
    return getsockname(listener->socket, &listener->address.any, &size) == 0;
}

// Returns false if clients must wait in the backlog for now.
static bool accept_waiting(Listener *listener) {
    for (size_t count = 0; count < BACKLOG; count++) {
        if (!gate_has_room(listener->gate))
            return false;

        Arrival arrival = {0};
        socklen_t size = sizeof arrival.client;
        arrival.socket =
            accept4(listener->socket, &arrival.client.any, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (arrival.socket < 0)
            return errno == EAGAIN || errno == ECONNABORTED || errno == EINTR;

        arrival.admitted = gate_enter(listener->gate);
        loop_adopt(&listener->loops[listener->next_loop++ % listener->loop_count], arrival);
    }
    return true;
}

static void *run_listener(void *argument) {
    Listener *listener = argument;
    struct pollfd watched[] = {{listener->stop_signal, POLLIN, 0}, {listener->socket, POLLIN, 0}};
    bool can_accept = true;
    while (!watched[0].revents) {
        // The socket stays readable while we cannot accept; to watch it then would be to spin.
        if (can_accept)
            poll(watched, 2, -1);
        else
            poll(watched, 1, PAUSE_MILLISECONDS);
        can_accept = accept_waiting(listener);
    }

    close(listener->socket);
    return NULL;
}

bool listener_start(Listener *listener, Gate *gate, Loop *loops, size_t loop_count) {
    listener->gate = gate;
    listener->loops = loops;
    listener->loop_count = loop_count;
    listener->stop_signal = eventfd(0, EFD_CLOEXEC);
    return listener->stop_signal >= 0 && thread_start(&listener->thread, run_listener, listener);
}

void listener_stop(Listener *listener) {
    eventfd_write(listener->stop_signal, 1);
    pthread_join(listener->thread, NULL);
    close(listener->stop_signal);
}
