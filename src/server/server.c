#include "server/server.h"

#include "base/clock.h"
#include "base/span.h"
#include "ops/address.h"
#include "server/listener.h"
#include "server/signals.h"

#include <inttypes.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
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

// Whether the instance at this address answers /healthz with 200, within a few seconds.
static bool health_probe(const Address *address) {
    int probe = socket(address->any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (probe < 0)
        return false;
    bool healthy = ask(probe, address);
    close(probe);
    return healthy;
}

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

static bool server_listen(Server *server, const Settings *settings) {
    return listener_open(&server->listener, settings_address(settings),
                         (unsigned)settings->timeout);
}

static bool start_log(Server *server) {
    if (server->service.settings.log == LOG_OFF)
        return true;
    server->log = log_start(STDOUT_FILENO, &server->service.metrics.dropped_log_lines);
    return server->log != NULL;
}

static bool start_loops(Server *server, size_t count) {
    ServerParts parts = {&server->service, &server->gate, &server->workers, &server->holders,
                         server->log};
    holders_init(&server->holders, &server->service.budget);
    server->loops = calloc(count, sizeof *server->loops);
    for (size_t i = 0; i < count; i++)
        if (!server->loops ||
            !loop_start(&server->loops[i], parts, server->service.metrics.shards[i]))
            return false;
    return true;
}

static bool server_start(Server *server, const Settings *settings, const Extension *extension) {
    Service *service = &server->service;
    server->gate =
        (Gate){settings->max_connections, settings->max_refused, &service->metrics.connections, 0};
    return service_init(service, settings, extension) && start_log(server) &&
           workers_start(&server->workers, settings->threads, service_max_waiting(service)) &&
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
        all_ended &= loop_join(&loops[i], &deadline);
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

enum { MAPPED_BLOCK_SIZE = 384 * 1024, KEPT_PER_THREAD = 1024 * 1024 };

static void prepare_allocator(void) {
    // Left to itself, glibc raises both after a large request, and then keeps the memory.
    mallopt(M_MMAP_THRESHOLD, MAPPED_BLOCK_SIZE);
    mallopt(M_TRIM_THRESHOLD, KEPT_PER_THREAD);
    // Where another malloc replaces glibc's, as under a sanitizer, the first trim is what sets
    // glibc's up. Two loops must not do that at once.
    malloc_trim(0);
}

static void announce(const Server *server, const Settings *settings) {
    fprintf(stderr, "uvad listening on %s\n", address_url(&server->listener.address).text);
    if (settings->connections_were_cut)
        fprintf(stderr, "uvad: the open-file limit lowers --max-connections to %" PRIu64 "\n",
                settings->max_connections);
}

int server_run(const Settings *settings, const Extension *extension) {
    static Server server;
    prepare_allocator();
    if (!server_listen(&server, settings)) {
        const char *reason = strerror(errno);
        Address address = settings_address(settings);
        fprintf(stderr, "uvad: cannot listen on %s: %s; see --host and --port\n",
                address_url(&address).text, reason);
        return EXIT_FAILURE;
    }
    int signals = signals_hold();
    if (signals < 0 || !server_start(&server, settings, extension)) {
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

int server_probe(const Settings *settings) {
    Address address = settings_address(settings);
    if (health_probe(&address))
        return EXIT_SUCCESS;
    fprintf(stderr, "uvad: no healthy answer from %s/healthz\n", address_url(&address).text);
    return EXIT_FAILURE;
}
