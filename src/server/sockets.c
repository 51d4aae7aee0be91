#include "server/sockets.h"

#include "base/clock.h"

#include <linux/sockios.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>

static size_t queue_size(int socket, unsigned long queue) {
    int size = 0;
    return ioctl(socket, queue, &size) == 0 ? (size_t)size : 0;
}

size_t socket_unread(int socket) {
    return queue_size(socket, SIOCINQ);
}

size_t socket_unsent(int socket) {
    return queue_size(socket, SIOCOUTQ);
}

int64_t socket_time_since_sending(int socket) {
    struct tcp_info info = {0};
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_last_data_sent * MILLISECOND;
}

void socket_shut(int socket) {
    shutdown(socket, SHUT_RDWR);
}

void socket_abort(int socket) {
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    socket_shut(socket);
}
