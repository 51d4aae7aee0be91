// What the kernel knows of a client's socket, and how to close one that libmicrohttpd owns.
#pragma once

#include "base/clock.h"

#include <linux/sockios.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>

static inline size_t queue_size(int socket, unsigned long queue) {
    int size = 0;
    return ioctl(socket, queue, &size) == 0 ? (size_t)size : 0;
}

// Bytes that have come and are not yet read.
static inline size_t socket_unread(int socket) {
    return queue_size(socket, SIOCINQ);
}

// Bytes that are written and that the client has not yet taken.
static inline size_t socket_unsent(int socket) {
    return queue_size(socket, SIOCOUTQ);
}

// The microseconds since the client last took any bytes.
static inline int64_t socket_time_since_sending(int socket) {
    struct tcp_info info = {0};
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_last_data_sent * MILLISECOND;
}

// libmicrohttpd sees the shutdown as an error, and closes the connection in its usual way.
static inline void socket_shut(int socket) {
    shutdown(socket, SHUT_RDWR);
}

// The same, and the close drops unsent bytes, which the kernel would keep offering for minutes.
static inline void socket_abort(int socket) {
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    socket_shut(socket);
}
