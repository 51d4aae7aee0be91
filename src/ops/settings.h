// The settings: each from its flag, else from UVAD_<NAME>, else its default.
#pragma once

#include "ops/address.h"
#include "ops/machine.h"

#include <stdio.h>

typedef enum { MODE_SERVE, MODE_HEALTH, MODE_HELP, MODE_VERSION } Mode;
typedef enum { LOG_TEXT, LOG_JSON, LOG_OFF } LogFormat;

typedef struct {
    Mode mode;
    Address host;
    uint64_t port;
    uint64_t threads;
    uint64_t max_body;
    uint64_t max_memory;
    uint64_t max_connections;
    uint64_t timeout; // seconds
    uint64_t drain_delay;
    const char *cors_origins; // in argv or the environment
    LogFormat log;

    uint64_t max_surplus;      // connections past the limit that may wait for their 503
    bool connections_were_cut; // the file limit allows fewer than were asked for
} Settings;

typedef struct {
    char text[320];
} SettingsError;

bool settings_read(char *const *arguments, Machine machine, Settings *settings,
                   SettingsError *error);

static inline Address settings_address(const Settings *settings) {
    return address_with_port(settings->host, (uint16_t)settings->port);
}

void settings_print_help(FILE *out);

// Whether a list such as that of --cors-origins names this origin.
bool origins_include(const char *origins, const char *origin);
