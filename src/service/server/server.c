#include "service/server/server.h"

#include "base/clock.h"
#include "service/server/listener.h"

#include <inttypes.h>
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/signalfd.h>

typedef struct {
    Service service;
    Gate gate;
    Workers workers;
    MemoryHolders holders;
    Log *log; // NULL if it is off
    Loop *loops;
    Listener listener;
} Server;

// Docker kills a container ten seconds after SIGTERM.
enum { DRAIN_SECONDS = 8 };

static bool start_loops(Server *server, size_t count) {
    ServerParts parts = {&server->service, &server->gate, &server->workers, &server->holders,
                         server->log};

    holders_init(&server->holders, &server->service.budget);
    server->loops = calloc(count, sizeof *server->loops);
    if (!server->loops)
        return false;

    for (size_t i = 0; i < count; i++)
        if (!loop_start(&server->loops[i], parts, server->service.metrics.shards[i]))
            return false;
    return true;
}

static bool server_start(Server *server, const Settings *settings) {
    Service *service = &server->service;
    if (!service_init(service, settings))
        return false;

    if (settings->log != LOG_OFF) {
        server->log = log_start(STDOUT_FILENO, &service->metrics.dropped_log_lines);
        if (!server->log)
            return false;
    }

    server->gate =
        (Gate){settings->max_connections, settings->max_refused, &service->metrics.connections, 0};
    return workers_start(&server->workers, settings->threads, service_max_waiting(service)) &&
           start_loops(server, settings->threads) &&
           listener_start(&server->listener, &server->gate, server->loops, settings->threads);
}

static bool finish_loops(Loop *loops, size_t count) {
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += DRAIN_SECONDS;

    for (size_t i = 0; i < count; i++)
        loop_finish(&loops[i]);

    bool all_ended = true;
    for (size_t i = 0; i < count; i++)
        all_ended &= pthread_timedjoin_np(loops[i].thread, NULL, &deadline) == 0;
    return all_ended;
}

static void log_event(Server *server, const char *event) {
    LogLines lines = {.log = server->log, .format = server->service.settings.log};
    log_lines_add_event(&lines, event);
    log_lines_submit(&lines);
}

// Turns /readyz to 503, waits the drain delay, stops accepting and finishes the requests in flight.
// If they or the log take too long, it returns false with threads still running. The process must
// then end without cleaning up.
static bool server_drain(Server *server) {
    const Settings *settings = &server->service.settings;
    atomic_store(&server->service.draining, true);
    log_event(server, "drain_started");

    clock_sleep((int64_t)settings->drain_delay * SECOND);
    listener_stop(&server->listener);

    bool finished = finish_loops(server->loops, settings->threads);
    log_event(server, finished ? "drain_ended" : "drain_timed_out");

    bool flushed = !server->log || log_flush(server->log);
    if (!finished || !flushed)
        return false;

    workers_stop(&server->workers);
    for (size_t i = 0; i < settings->threads; i++)
        loop_destroy(&server->loops[i]);
    free(server->loops);
    log_stop(server->log);
    service_destroy(&server->service);
    return true;
}

// Call it before any thread starts, since threads inherit the signal mask. Returns a descriptor
// that turns readable when the service is told to stop, or -1.
static int signals_hold(void) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);

    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) // as under nohup
        sigaddset(&stops, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);

    // A log that cannot be written then only loses lines.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return signalfd(-1, &stops, SFD_CLOEXEC);
}

// Waits until stderr can take a line, which a full pipe cannot. False if it is told to stop first.
static bool signals_wait_for_stderr(int signals) {
    struct pollfd events[] = {{STDERR_FILENO, POLLOUT, 0}, {signals, POLLIN, 0}};
    while (poll(events, 2, -1) <= 0)
        continue;
    return events[0].revents != 0;
}

// A handler, since the first process of a container gets no default action.
static void exit_at_once(int number) {
    _exit(128 + number);
}

// After the signal to stop has come, Ctrl-C ends the process at once.
static void signals_wait_for_stop(int signals) {
    struct signalfd_siginfo received;
    while (read(signals, &received, sizeof received) < 0)
        continue;
    close(signals);

    sigset_t interrupt;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    signal(SIGINT, exit_at_once);
    pthread_sigmask(SIG_UNBLOCK, &interrupt, NULL);
}

enum { MAPPED_BLOCK_SIZE = 384 * 1024, KEPT_PER_THREAD = 1024 * 1024 };

static void prepare_allocator(void) {
    // Otherwise glibc raises both thresholds after a large request, and then keeps the memory.
    mallopt(M_MMAP_THRESHOLD, MAPPED_BLOCK_SIZE);
    mallopt(M_TRIM_THRESHOLD, KEPT_PER_THREAD);

    // Under a sanitizer, which replaces malloc, the first trim sets up glibc's own allocator. Two
    // loops must not do that at the same time.
    malloc_trim(0);
}

static void announce(const Server *server, const Settings *settings) {
    fprintf(stderr, "uvad listening on %s\n", address_url(&server->listener.address).text);
    if (settings->connections_were_cut)
        fprintf(stderr, "uvad: the open-file limit lowers --max-connections to %" PRIu64 "\n",
                settings->max_connections);
}

// A kernel may have no IPv6 at all.
static bool open_listener(Listener *listener, Address address, unsigned timeout) {
    if (listener_open(listener, address, timeout))
        return true;
    return errno == EAFNOSUPPORT && listener_open(listener, address_without_v6(address), timeout);
}

int server_run(const Settings *settings) {
    static Server server;

    prepare_allocator();

    Address address = settings_address(settings);
    if (!open_listener(&server.listener, address, (unsigned)settings->timeout)) {
        const char *reason = strerror(errno);
        fprintf(stderr, "uvad: cannot listen on %s: %s; see --host and --port\n",
                address_url(&address).text, reason);
        return EXIT_FAILURE;
    }

    int signals = signals_hold();
    if (signals < 0 || !server_start(&server, settings)) {
        perror("uvad: cannot start");
        _exit(EXIT_FAILURE);
    }

    if (signals_wait_for_stderr(signals))
        announce(&server, settings);

    signals_wait_for_stop(signals);
    if (!server_drain(&server))
        _exit(EXIT_SUCCESS);
    return EXIT_SUCCESS;
}

static bool answers_as_healthy(int probe, const Address *address) {
    static const char REQUEST[] =
        "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    const struct timeval patience = {.tv_sec = 2};
    if (setsockopt(probe, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) != 0 ||
        setsockopt(probe, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) != 0)
        return false;

    if (connect(probe, &address->any, address_size(address)) != 0 ||
        send(probe, REQUEST, strlen(REQUEST), MSG_NOSIGNAL) <= 0)
        return false;

    char reply[1024] = "";
    return recv(probe, reply, sizeof reply - 1, MSG_WAITALL) > 0 &&
           span_starts_with(span_of(reply), "HTTP/1.1 200 ");
}

// On Linux, connecting to 0.0.0.0 reaches the loopback address.
int server_probe(const Settings *settings) {
    Address address = address_without_v6(settings_address(settings));
    int probe = socket(address.any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (probe >= 0 && answers_as_healthy(probe, &address))
        return EXIT_SUCCESS;

    fprintf(stderr, "uvad: no healthy answer from %s/healthz\n", address_url(&address).text);
    return EXIT_FAILURE;
}
