#include "service/serve.h"

#include "base/flags.h"
#include "service/server/server.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const Flag HEALTH = {"health", NULL,
                            "ask the running service; exit 0 if it is healthy, else 1"};
static const Flag VERSION = {"version", NULL, "print the version"};

// The stand-in is read-only, so that log lines still fail and are counted as dropped.
void fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/", O_RDONLY) < 0)
            return;
}

void serve_print_flags(void) {
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        flag_print_help((Flag){setting->name, setting->placeholder, setting->meaning});
    flag_print_help(HEALTH);
    flag_print_help(VERSION);
    flag_print_help((Flag){"help", NULL, "print this text; also -h"});

    puts("\nA setting with no flag is read from the environment: --max-body from UVAD_MAX_BODY, and"
         "\nso on. Sizes take K, M and G, which are powers of 1024.");
}

int refuse_unknown_word(const char *word) {
    fprintf(stderr, "uvad: %s is not a known flag or command; see --help\n",
            quote(span_of(word)).text);
    return EXIT_REFUSED;
}

static int run(const char *const *values, bool only_probes) {
    Settings settings;
    Error error = {0};
    if (!settings_read(values, machine_inspect(""), &settings, &error)) {
        fprintf(stderr, "uvad: %s\n", error.detail);
        return EXIT_REFUSED;
    }

    return only_probes ? server_probe(&settings) : server_run(&settings);
}

// Of a repeated flag, the last counts.
int serve(char **arguments, void (*print_help)(void)) {
    FlagReader reader = {.arguments = arguments};
    for (size_t i = 0; i < SETTING_COUNT; i++)
        flags_add(&reader, SETTINGS[i].name, true);
    flags_add(&reader, HEALTH.name, false);
    flags_add(&reader, VERSION.name, false);

    const char *values[SETTING_COUNT] = {0};
    bool only_probes = false;
    for (Word word; flags_next(&reader, &word);) {
        if (word.kind == WORD_HELP) {
            print_help();
            return EXIT_SUCCESS;
        }
        if (!word.name)
            return refuse_unknown_word(word.text);
        if (word.name == VERSION.name) {
            puts("uvad " UVAD_VERSION);
            return EXIT_SUCCESS;
        }
        if (word.name == HEALTH.name) {
            only_probes = true;
            continue;
        }

        const Setting *setting = setting_named(word.name);
        if (word.kind == WORD_LACKS_VALUE) {
            fprintf(stderr, "uvad: --%s needs a value: %s\n", setting->name, setting->allowed);
            return EXIT_REFUSED;
        }
        values[setting - SETTINGS] = word.value;
    }

    if (*flags_rest(&reader))
        return refuse_unknown_word(*flags_rest(&reader));
    return run(values, only_probes);
}
