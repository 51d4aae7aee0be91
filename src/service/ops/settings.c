#include "service/ops/settings.h"

#include "base/decimal.h"
#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Takes the first origin off a list with commas. After the last one, `rest` is NULL.
static Span take_origin(const char **rest) {
    Span origin = span_before(span_of(*rest), ",");
    *rest = *span_end(origin) ? span_end(origin) + 1 : NULL;
    return trim_blanks(origin);
}

// A browser sends "scheme://host[:port]". With a path, even "/", an entry could never match.
static bool is_origin(Span origin) {
    const char *mark = memmem(origin.data, origin.size, "://", strlen("://"));
    if (!mark || mark == origin.data)
        return span_is(origin, "null");

    Span host = span_between(mark + strlen("://"), span_end(origin));
    return host.size > 0 && strcspn(host.data, "/*?# \t\r\n") >= host.size;
}

static bool origins_are_valid(const char *origins) {
    if (strcmp(origins, "*") == 0 || strcmp(origins, "none") == 0)
        return true;

    while (origins)
        if (!is_origin(take_origin(&origins)))
            return false;
    return true;
}

bool origins_include(const char *origins, const char *origin) {
    while (origins)
        if (span_is_any_case(take_origin(&origins), origin))
            return true;
    return false;
}

#define MEBI (UINT64_C(1) << 20)

enum {
    MAX_THREADS = 256,
    DEFAULT_CONNECTIONS = 10000,
    MAX_REFUSED = 256,
    BASE_DESCRIPTORS = 12,
    DESCRIPTORS_PER_LOOP = 6,
};

static bool parse_scaled(const Setting *setting, Span digits, unsigned shift, uint64_t *value) {
    int64_t number;
    if (!decimal_read(digits, &number) || (uint64_t)number > setting->max >> shift)
        return false;

    *value = (uint64_t)number << shift;
    return *value >= setting->min;
}

static bool parse_count(const Setting *setting, const char *text, void *value) {
    return parse_scaled(setting, span_of(text), 0, value);
}

static bool parse_size(const Setting *setting, const char *text, void *value) {
    static const char UNITS[] = "KMG";
    Span digits = span_of(text);
    const char *unit = NULL;
    if (digits.size > 0)
        unit = strchr(UNITS, toupper((unsigned char)text[digits.size - 1]));
    if (!unit)
        return parse_scaled(setting, digits, 0, value);

    digits.size--;
    return parse_scaled(setting, digits, 10 * (unsigned)(unit - UNITS + 1), value);
}

static bool parse_host(const Setting *setting, const char *text, void *value) {
    return address_parse(text, value);
}

static bool parse_origins(const Setting *setting, const char *text, void *value) {
    *(const char **)value = text;
    return origins_are_valid(text);
}

static bool parse_log(const Setting *setting, const char *text, void *value) {
    static const char *const FORMATS[] = {
        [LOG_TEXT] = "text", [LOG_JSON] = "json", [LOG_OFF] = "off"};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (strcmp(text, FORMATS[i]) == 0) {
            *(LogFormat *)value = (LogFormat)i;
            return true;
        }
    }
    return false;
}

const Setting SETTINGS[SETTING_COUNT] = {
    {"host", "ADDRESS", "where to listen (default 127.0.0.1)",
     "an IPv4 or IPv6 address, such as 0.0.0.0", parse_host, offsetof(Settings, host), 0, 0},
    {"port", "PORT", "0 picks a free one (default $PORT, or 8080)", "a number from 0 to 65535",
     parse_count, offsetof(Settings, port), 0, UINT16_MAX},
    {"threads", "COUNT", "event loops, and workers (default one for each CPU)",
     "a number from 1 to 256", parse_count, offsetof(Settings, threads), 1, MAX_THREADS},
    {"max-body", "SIZE", "the largest request body (default 16M)",
     "a size from 1 to 4G, such as 16M", parse_size, offsetof(Settings, max_body), 1, 4096 * MEBI},
    {"max-memory", "SIZE", "for all requests together (default 512M, or half the cgroup's)",
     "a size from 1K to 1024G, such as 512M", parse_size, offsetof(Settings, max_memory), 1024,
     MEBI << 20},
    {"max-connections", "COUNT", "open at the same time (default 10000)",
     "a number from 1 to 1000000", parse_count, offsetof(Settings, max_connections), 1, 1000000},
    {"timeout", "SECONDS", "each for the headers, body, queue and reply (default 75)",
     "a whole number from 1 to 86400", parse_count, offsetof(Settings, timeout), 1, 86400},
    {"drain-delay", "SECONDS", "how long to keep listening after SIGTERM (default 0)",
     "a whole number from 0 to 3600", parse_count, offsetof(Settings, drain_delay), 0, 3600},
    {"cors-origins", "LIST", "*, none, or origins with commas between them (default *)",
     "*, none, or origins such as https://a.example,http://localhost:5173, with no path or final "
     "slash",
     parse_origins, offsetof(Settings, cors_origins), 0, 0},
    {"log", "FORMAT", "text, json or off (default text on a terminal, else json)",
     "text, json or off", parse_log, offsetof(Settings, log), 0, 0},
};

// A setting's text and where it came from, for a message about it.
typedef struct {
    const char *text;
    char source[32];
} Given;

const Setting *setting_named(const char *name) {
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (strcmp(name, SETTINGS[i].name) == 0)
            return &SETTINGS[i];
    return NULL;
}

// An empty variable counts as unset, as in a Compose file's `UVAD_LOG: ${UVAD_LOG}`.
static Given read_variable(const char *prefix, const char *name) {
    Given given;
    snprintf(given.source, sizeof given.source, "%s%s", prefix, name);
    for (char *letter = given.source; *letter; letter++)
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));

    const char *text = getenv(given.source);
    given.text = text && *text ? text : NULL;
    return given;
}

static Given read_environment(const Setting *setting) {
    Given given = read_variable("UVAD_", setting->name);
    if (setting->offset != offsetof(Settings, port))
        return given;

    // Kubernetes sets UVAD_PORT=tcp://... for a Service named uvad.
    bool is_set = given.text && !span_starts_with(span_of(given.text), "tcp://");
    return is_set ? given : read_variable("", setting->name);
}

static Settings defaults(Machine machine) {
    return (Settings){
        .host.v4 = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)},
        .port = 8080,
        .threads = at_most(machine.cpus, MAX_THREADS),
        .max_body = 16 * MEBI,
        .max_memory = at_most(512 * MEBI, machine.memory / 2),
        .timeout = 75,
        .cors_origins = "*",
        .log = isatty(STDOUT_FILENO) ? LOG_TEXT : LOG_JSON,
    };
}

// Some descriptors are kept for connections past the limit, so that those can be told why.
static void fit_connections(Settings *settings, uint64_t descriptors) {
    uint64_t own = BASE_DESCRIPTORS + DESCRIPTORS_PER_LOOP * settings->threads;
    uint64_t spare = descriptors > own + 2 ? descriptors - own : 2;
    settings->max_refused = at_most(1 + spare / 8, MAX_REFUSED);

    uint64_t allowed = spare - settings->max_refused;
    uint64_t asked = settings->max_connections;
    settings->connections_were_cut = asked > allowed;
    settings->max_connections = at_most(asked ? asked : DEFAULT_CONNECTIONS, allowed);
}

bool settings_read(const char *const *flags, Machine machine, Settings *settings, Error *error) {
    *settings = defaults(machine);

    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = &SETTINGS[i];
        Given given = {.text = flags[i]};
        snprintf(given.source, sizeof given.source, "--%s", setting->name);
        if (!given.text)
            given = read_environment(setting);

        if (given.text && !setting->parse(setting, given.text, (char *)settings + setting->offset))
            return FAIL(error, ERROR_INVALID_PARAMETER, "%s is %s; it must be %s", given.source,
                        quote(span_of(given.text)).text, setting->allowed);
    }

    fit_connections(settings, machine.descriptors);
    return true;
}
