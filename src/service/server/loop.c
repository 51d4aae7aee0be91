#include "service/server/loop.h"

#include "base/block.h"
#include "base/clock.h"
#include "service/server/head.h"

#include <fcntl.h>
#include <limits.h>
#include <malloc.h>
#include <sys/epoll.h>
#include <sys/random.h>

enum { BATCH = 64, RUNS_PER_WAIT = 8, MAX_FUTILE_ROUNDS = 64 };

#define TRIM_DELAY (500 * MILLISECOND)
// A request that was sent just before the listener closed may still be on its way.
#define FINISH_DELAY (100 * MILLISECOND)

void loop_adopt(Loop *loop, Arrival arrival) {
    inbox_post(loop->host.inbox, (Message){.kind = ADOPT, .arrival = arrival});
}

void loop_finish(Loop *loop) {
    inbox_post(loop->host.inbox, (Message){.kind = FINISH});
}

static void act_on_message(Loop *loop, const Message *message) {
    const Arrival *arrival = &message->arrival;
    if (message->kind == RESUME) {
        MHD_resume_connection(message->suspended);
    } else if (message->kind == FINISH) {
        loop->is_finishing = true;
        loop->host.last_request = clock_now();
    } else if (connections_expect(&loop->connections, arrival)) {
        MHD_add_connection(loop->daemon, arrival->socket, &arrival->client.any,
                           address_size(&arrival->client));
    }
}

static void read_inbox(Loop *loop) {
    Message messages[BATCH];
    ssize_t size = read(loop->host.inbox[0], messages, sizeof messages);

    for (ssize_t i = 0; i < size / (ssize_t)sizeof(Message); i++)
        act_on_message(loop, &messages[i]);

    loop->last_active = clock_now();
}

static void on_connection(void *argument, struct MHD_Connection *handle, void **context,
                          enum MHD_ConnectionNotificationCode event) {
    Loop *loop = argument;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *context = connections_claim(&loop->connections, socket);
    } else if (*context) {
        http_request_abandon(*context);
        connection_closing(*context);
        loop->last_active = clock_now();
    }
}

// malloc gives small blocks back to the system only when asked.
static int64_t trim_when_idle(Loop *loop, int64_t now) {
    int64_t last_request = loop->host.last_request;
    int64_t active_at = loop->last_active > last_request ? loop->last_active : last_request;

    if (active_at <= loop->trimmed_at)
        return NO_DEADLINE;
    if (now < active_at + TRIM_DELAY)
        return active_at + TRIM_DELAY;

    malloc_trim(0);
    loop->trimmed_at = now;
    return NO_DEADLINE;
}

static int64_t finish_time(const Loop *loop) {
    if (!loop->is_finishing || loop->host.in_flight > 0)
        return NO_DEADLINE;
    return loop->host.last_request + FINISH_DELAY;
}

// The daemon has no timeouts of its own, so it reports a timeout only when it has work left.
static bool daemon_has_work(Loop *loop) {
    MHD_UNSIGNED_LONG_LONG unused;
    return MHD_get_timeout(loop->daemon, &unused) == MHD_YES;
}

// A run reads one buffer's worth of an upload, so a large one needs many.
static void run_daemon(Loop *loop) {
    int runs = 0;
    do
        MHD_run(loop->daemon);
    while (++runs < RUNS_PER_WAIT && daemon_has_work(loop));
}

static int milliseconds_to_wait(Loop *loop, int64_t now) {
    int64_t due = connections_do_due_work(&loop->connections, now);
    due = clock_earlier(due, trim_when_idle(loop, now));
    due = clock_earlier(due, blocks_drop_stale(now));
    due = clock_earlier(due, finish_time(loop));
    if (due <= now)
        return 0;

    // The library can have work that it never starts, which must not take a whole core.
    if (daemon_has_work(loop))
        return loop->rounds_without_event > MAX_FUTILE_ROUNDS ? 1 : 0;

    loop->rounds_without_event = 0;
    return due == NO_DEADLINE ? -1 : (int)((due - now + MILLISECOND - 1) / MILLISECOND);
}

static void *run_loop(void *argument) {
    Loop *loop = argument;
    for (int64_t now; (now = clock_now()) < finish_time(loop);) {
        struct epoll_event events[BATCH];
        int count =
            epoll_wait(loop->connections.epoll, events, BATCH, milliseconds_to_wait(loop, now));
        loop->rounds_without_event = count > 0 ? 0 : loop->rounds_without_event + 1;

        // Before MHD_run, which may free the connections that these events point at.
        for (int i = 0; i < count; i++) {
            if (events[i].data.ptr == loop->host.inbox)
                read_inbox(loop);
            else if (events[i].data.ptr)
                connection_on_event(events[i].data.ptr);
        }

        run_daemon(loop);
        connections_drop_unclaimed(&loop->connections);
        log_lines_submit(&loop->host.log_lines);
    }
    return NULL;
}

static bool start_daemon(Loop *loop) {
    // clang-format off
    loop->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME,
        0, NULL, NULL, http_request_handle, &loop->host,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, // the gate keeps the real one
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, loop,
        MHD_OPTION_URI_LOG_CALLBACK, http_request_begin, &loop->host,
        MHD_OPTION_NOTIFY_COMPLETED, http_request_complete, &loop->host,
        MHD_OPTION_END);
    // clang-format on
    return loop->daemon != NULL;
}

static bool watch(Loop *loop, int descriptor, void *data) {
    struct epoll_event event = {EPOLLIN, {.ptr = data}};
    return epoll_ctl(loop->connections.epoll, EPOLL_CTL_ADD, descriptor, &event) == 0;
}

bool loop_start(Loop *loop, ServerParts server, MetricsShard *metrics) {
    const Settings *settings = &server.service->settings;

    loop->host.server = server;
    loop->host.metrics = metrics;
    loop->host.log_lines.log = server.log;
    loop->host.log_lines.format = settings->log;

    loop->connections = (Connections){.epoll = epoll_create1(EPOLL_CLOEXEC),
                                      .timeout = (int64_t)settings->timeout * SECOND,
                                      .gate = server.gate,
                                      .metrics = metrics,
                                      .is_our_delay = http_request_is_our_delay};
    connections_init(&loop->connections);

    if (loop->connections.epoll < 0 || pipe2(loop->host.inbox, O_CLOEXEC) != 0)
        return false;
    if (getrandom(&loop->host.request_ids, sizeof loop->host.request_ids, 0) <= 0)
        return false;
    if (!start_daemon(loop))
        return false;

    int daemon_events = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    if (!watch(loop, loop->host.inbox[0], loop->host.inbox) || !watch(loop, daemon_events, NULL))
        return false;

    return thread_start(&loop->thread, run_loop, loop);
}

void loop_destroy(Loop *loop) {
    MHD_stop_daemon(loop->daemon);
    free(loop->host.spare);
    connections_close_lingering(&loop->connections);
    close(loop->connections.epoll);
    close(loop->host.inbox[0]);
    close(loop->host.inbox[1]);
}
