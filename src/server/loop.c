#include "server/loop.h"

#include "base/block.h"
#include "base/clock.h"
#include "server/exchange.h"
#include "server/head.h"

#include <fcntl.h>
#include <limits.h>
#include <malloc.h>
#include <sys/epoll.h>
#include <sys/random.h>
#include <unistd.h>

enum { BATCH = 64, RUNS_PER_WAIT = 8, MAX_FUTILE_ROUNDS = 64 };

#define TRIM_DELAY (500 * MILLISECOND)
// A request that was sent just before the listener closed may still be on its way.
#define FINISH_DELAY (100 * MILLISECOND)

typedef struct {
    enum { ADOPT, RESUME, FINISH } kind;
    Arrival arrival;
    struct MHD_Connection *suspended;
} Message;

// A pipe never splits so short a write.
static void post(Loop *loop, Message message) {
    while (write(loop->inbox[1], &message, sizeof message) < 0 && errno == EINTR)
        continue;
}

void loop_adopt(Loop *loop, Arrival arrival) {
    post(loop, (Message){.kind = ADOPT, .arrival = arrival});
}

void loop_resume(Loop *loop, struct MHD_Connection *suspended) {
    post(loop, (Message){.kind = RESUME, .suspended = suspended});
}

void loop_finish(Loop *loop) {
    post(loop, (Message){.kind = FINISH});
}

static void act_on_message(Loop *loop, const Message *message) {
    const Arrival *arrival = &message->arrival;
    if (message->kind == RESUME) {
        MHD_resume_connection(message->suspended);
    } else if (message->kind == FINISH) {
        loop->is_finishing = true;
        loop->last_request = clock_now();
    } else if (connections_expect(&loop->connections, arrival)) {
        MHD_add_connection(loop->daemon, arrival->socket, &arrival->client.any,
                           address_size(&arrival->client));
    }
}

static void read_inbox(Loop *loop) {
    Message messages[BATCH];
    ssize_t size = read(loop->inbox[0], messages, sizeof messages);
    for (ssize_t i = 0; i < size / (ssize_t)sizeof(Message); i++)
        act_on_message(loop, &messages[i]);
    loop_note_activity(loop, clock_now());
}

static void on_connection(void *argument, struct MHD_Connection *handle, void **context,
                          enum MHD_ConnectionNotificationCode event) {
    Loop *loop = argument;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *context = connections_claim(&loop->connections, socket);
    } else if (*context) {
        exchange_abandon(*context);
        connection_closing(*context);
        loop_note_activity(loop, clock_now());
    }
}

// malloc gives small blocks back to the system only when asked.
static int64_t trim_when_idle(Loop *loop, int64_t now) {
    if (!loop->needs_trim)
        return NO_DEADLINE;
    if (now < loop->last_active + TRIM_DELAY)
        return loop->last_active + TRIM_DELAY;
    malloc_trim(0);
    loop->needs_trim = false;
    return NO_DEADLINE;
}

static int64_t finish_time(const Loop *loop) {
    return loop->is_finishing && loop->in_flight == 0 ? loop->last_request + FINISH_DELAY
                                                      : NO_DEADLINE;
}

// The daemon has no timeouts of its own, so it names one only when it has work left.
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
    int64_t due =
        clock_earlier(connections_tend(&loop->connections, now), trim_when_idle(loop, now));
    due = clock_earlier(due, clock_earlier(blocks_drop_stale(now), finish_time(loop)));
    if (due <= now)
        return 0;
    // The library can have work that it never gets on with, which must not take a whole core.
    if (daemon_has_work(loop))
        return loop->rounds_without_event > MAX_FUTILE_ROUNDS;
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
            if (events[i].data.ptr == loop->inbox)
                read_inbox(loop);
            else if (events[i].data.ptr)
                connection_on_event(events[i].data.ptr);
        }
        run_daemon(loop);
        connections_drop_unclaimed(&loop->connections);
        log_lines_submit(&loop->log_lines);
    }
    return NULL;
}

static bool start_daemon(Loop *loop) {
    // clang-format off
    loop->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME,
        0, NULL, NULL, exchange_handle, loop,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, // the gate keeps the real one
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, loop,
        MHD_OPTION_URI_LOG_CALLBACK, exchange_begin, loop,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_complete, loop,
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
    loop->server = server;
    loop->metrics = metrics;
    loop->log_lines.log = server.log;
    loop->log_lines.format = settings->log;
    loop->connections =
        (Connections){epoll_create1(EPOLL_CLOEXEC), (int64_t)settings->timeout * SECOND,
                      server.gate, metrics, .excuse = exchange_excuse};
    connections_init(&loop->connections);
    return loop->connections.epoll >= 0 && pipe2(loop->inbox, O_CLOEXEC) == 0 &&
           getrandom(&loop->request_ids, sizeof loop->request_ids, 0) > 0 && start_daemon(loop) &&
           watch(loop, loop->inbox[0], loop->inbox) &&
           watch(loop, MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                 NULL) &&
           thread_start(&loop->thread, run_loop, loop);
}

bool loop_join(Loop *loop, const struct timespec *deadline) {
    return pthread_timedjoin_np(loop->thread, NULL, deadline) == 0;
}

void loop_destroy(Loop *loop) {
    MHD_stop_daemon(loop->daemon);
    connections_close_lingering(&loop->connections);
    close(loop->connections.epoll);
    close(loop->inbox[0]);
    close(loop->inbox[1]);
}
