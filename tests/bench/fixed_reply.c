// libmicrohttpd with nothing of uvad's but its headers and its memory for a connection. It gives
// one fixed reply to every request, so it is the most that a service on this library could do.
#include "service/server/head.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <unistd.h>

// A reply is made for each request, as it must be where each has an id of its own.
static enum MHD_Result send_reply(struct MHD_Connection *connection) {
    static char body[] = "{\"result\":2}\n";
    static const Header HEADERS[] = {
        {"Content-Type", "application/json"},
        {"Access-Control-Allow-Origin", "*"},
        {"Access-Control-Expose-Headers",
         "X-Request-Id, Retry-After, Uvad-Skipped-Lines, Uvad-Order"},
        {"X-Request-Id", "648cf7f106cadfff"},
    };
    struct MHD_Response *reply =
        MHD_create_response_from_buffer(strlen(body), body, MHD_RESPMEM_PERSISTENT);
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++)
        MHD_add_response_header(reply, HEADERS[i].name, HEADERS[i].value);
    enum MHD_Result result = MHD_queue_response(connection, MHD_HTTP_OK, reply);
    MHD_destroy_response(reply);
    return result;
}

static enum MHD_Result handle(void *unused, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *bytes,
                              size_t *size, void **context) {
    bool has_ended = *context && *size == 0;
    *context = connection;
    *size = 0;
    return has_ended ? send_reply(connection) : MHD_YES;
}

int main(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_EPOLL_INTERNAL_THREAD, 0, NULL, NULL, handle, NULL, MHD_OPTION_SOCK_ADDR, &address,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY, MHD_OPTION_END);
    if (!daemon)
        return 1;
    printf("http://127.0.0.1:%u\n", MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fflush(stdout);
    return pause();
}
