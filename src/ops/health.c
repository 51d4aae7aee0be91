#include "ops/health.h"

#include "base/span.h"

#include <sys/time.h>
#include <unistd.h>

static const char REQUEST[] =
    "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
static const char HEALTHY[] = "HTTP/1.1 200 ";
static const struct timeval PATIENCE = {.tv_sec = 2};

// On Linux, connecting to 0.0.0.0 or :: reaches the loopback address.
static bool ask(int probe, const Address *address) {
    char reply[1024];
    if (setsockopt(probe, SOL_SOCKET, SO_SNDTIMEO, &PATIENCE, sizeof PATIENCE) != 0 ||
        setsockopt(probe, SOL_SOCKET, SO_RCVTIMEO, &PATIENCE, sizeof PATIENCE) != 0 ||
        connect(probe, &address->any, address_size(address)) != 0 ||
        send(probe, REQUEST, strlen(REQUEST), MSG_NOSIGNAL) < 0)
        return false;
    ssize_t size = recv(probe, reply, sizeof reply, MSG_WAITALL);
    return size > 0 && span_starts_with((Span){reply, (size_t)size}, HEALTHY);
}

bool health_probe(const Address *address) {
    int probe = socket(address->any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (probe < 0)
        return false;
    bool healthy = ask(probe, address);
    close(probe);
    return healthy;
}
