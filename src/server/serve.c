#include "server/serve.h"

#include "ops/health.h"
#include "server/server.h"
#include "server/signals.h"

#include <inttypes.h>
#include <malloc.h>
#include <stdlib.h>
#include <unistd.h>

enum { EXIT_BAD_SETTING = 2, MAPPED_BLOCK_SIZE = 384 * 1024, KEPT_PER_THREAD = 1024 * 1024 };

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

static int serve(const Settings *settings) {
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

static int probe(const Settings *settings) {
    Address address = settings_address(settings);
    if (health_probe(&address))
        return EXIT_SUCCESS;
    fprintf(stderr, "uvad: no healthy answer from %s/healthz\n", address_url(&address).text);
    return EXIT_FAILURE;
}

int serve_with_flags(char *const *flags, void (*print_usage)(void)) {
    Settings settings;
    SettingsError error;
    if (!settings_read(flags, machine_inspect(""), &settings, &error)) {
        fprintf(stderr, "uvad: %s\n", error.text);
        return EXIT_BAD_SETTING;
    }
    switch (settings.mode) {
    case MODE_HELP:
        print_usage();
        settings_print_help(stdout);
        return EXIT_SUCCESS;
    case MODE_VERSION:
        puts("uvad " UVAD_VERSION);
        return EXIT_SUCCESS;
    case MODE_HEALTH:
        return probe(&settings);
    default:
        return serve(&settings);
    }
}
