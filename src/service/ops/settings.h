// The settings: each from its flag, else from UVAD_<NAME>, else its default.
#pragma once

#include "base/error.h"
#include "base/machine.h"
#include "service/ops/address.h"

typedef enum { LOG_TEXT, LOG_JSON, LOG_OFF } LogFormat;

typedef struct {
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

    uint64_t max_refused;      // connections past the limit that may wait for their 503
    bool connections_were_cut; // the file limit allows fewer than were asked for
} Settings;

typedef struct Setting Setting;
struct Setting {
    const char *name;
    const char *placeholder;
    const char *meaning;
    const char *allowed; // its values, in words
    bool (*parse)(const Setting *setting, const char *text, void *value);
    size_t offset;
    uint64_t min;
    uint64_t max;
};

enum { SETTING_COUNT = 10 };
extern const Setting SETTINGS[SETTING_COUNT];

// NULL if there is none.
const Setting *setting_named(const char *name);

// `flags` has the value of each of SETTINGS, or NULL where no flag gave one.
MUST_CHECK bool settings_read(const char *const *flags, Machine machine, Settings *settings,
                              Error *error);

static inline Address settings_address(const Settings *settings) {
    return address_with_port(settings->host, (uint16_t)settings->port);
}

// Whether a list such as that of --cors-origins names this origin.
bool origins_include(const char *origins, const char *origin);
