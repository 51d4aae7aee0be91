#include "server/server.h"

#include "base/clock.h"

#include <stdlib.h>
#include <unistd.h>

// Docker kills a container ten seconds after SIGTERM.
enum { DRAIN_SECONDS = 8 };

bool server_listen(Server *server, const Settings *settings) {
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
    ServerParts parts = {&server->service, &server->gate, &server->workers, &server->transfers,
                         server->log};
    transfers_init(&server->transfers, &server->service.budget);
    server->loops = calloc(count, sizeof *server->loops);
    for (size_t i = 0; i < count; i++)
        if (!server->loops ||
            !loop_start(&server->loops[i], parts, server->service.metrics.shards[i]))
            return false;
    return true;
}

bool server_start(Server *server, const Settings *settings) {
    Service *service = &server->service;
    server->gate =
        (Gate){settings->max_connections, settings->max_surplus, &service->metrics.connections, 0};
    return service_init(service, settings) && start_log(server) &&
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

bool server_drain(Server *server) {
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
