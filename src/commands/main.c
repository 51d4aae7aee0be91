// uvad: an HTTP service that solves three UVa judge problems, and a command line beside it.
//
// This is the way of `curl -d '{"a":4,"b":6}' localhost:8080/xor` through the program:
//
// 1. main, below, reads the flags and starts the server (server/server.c).
// 2. The listener accepts the connection and gives it to an event loop, which drives libmicrohttpd
//    (server/listener.c, server/loop.c).
// 3. libmicrohttpd calls http_request_handle with the headers, and then with the body
//    (server/http_request.c).
// 4. request_admit finds the path in the route table, whose third row names the handler answer_case
//    and the problem XOR_PROBLEM (api/request.c, api/routes.c).
// 5. answer_case parses the JSON, and asks the problem to read the case and to answer it
//    (api/solve.c, problems/xor/xor.c). The answer is a ^ b (problems/xor/solver.h).
// 6. send_reply gives {"result":2} to libmicrohttpd. When it has been sent, the request is logged
//    and all its memory is freed at once (server/http_request.c, base/arena.c).
//
// All that finds a bug in a student's program is in tutor/, runner/, judge/ and cli/. The service
// builds and runs without them: main only hands it the tutor's routes.
#include "commands/cli/command.h"
#include "commands/cli/terminal.h"
#include "service/server/server.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static const Command *const COMMANDS[] = {&SOLVE_COMMAND,
                                          &CHECK_COMMAND,
                                          &GENERATE_COMMAND,
                                          &TESTS_COMMAND,
                                          &STRESS_COMMAND,
                                          &GRADE_COMMAND,
                                          NULL};

static const Flag HEALTH = {"health", NULL,
                            "ask the running service; exit 0 if it is healthy, else 1"};
static const Flag VERSION = {"version", NULL, "print the version"};

static const Command *find_command(const char *name) {
    const Command *const *command = COMMANDS;
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}

static int print_help(void) {
    printf("Usage: uvad [serve] [flags]       serves the UVa problems over HTTP\n"
           "       uvad COMMAND PROBLEM ...   works with no server\n"
           "       uvad help [COMMAND]\n\n");
    for (const Command *const *command = COMMANDS; *command; command++)
        printf("  %-10s %s\n", (*command)->name, (*command)->summary);
    putchar('\n');
    print_problem_names();
    puts("The flags of the service:");
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        flag_print_help((Flag){setting->name, setting->placeholder, setting->meaning});
    flag_print_help(HEALTH);
    flag_print_help(VERSION);
    flag_print_help((Flag){"help", NULL, "print this text; also -h"});
    puts("\nA setting with no flag is read from the environment: --max-body from UVAD_MAX_BODY, "
         "and\n"
         "so on. Sizes take K, M and G, which are powers of 1024.");
    return STATUS_DONE;
}

static int refuse(const Error *error) {
    print_notice(error->detail);
    return STATUS_REFUSED;
}

// `setting` is the one that the word names and gives no value; or NULL.
static int refuse_word(const char *word, const Setting *setting) {
    Error error = {0};
    if (setting)
        fail_with(&error, "--%s needs a value: %s", setting->name, setting->allowed);
    fail_with(&error, "%s is not a known flag or command; see --help", quote(span_of(word)).text);
    return refuse(&error);
}

static int run_service(const char *const *flags, bool only_probes) {
    Settings settings;
    Error error = {0};
    if (!settings_read(flags, machine_inspect(""), &settings, &error))
        return refuse(&error);
    return only_probes ? server_probe(&settings) : server_run(&settings);
}

static int help_with(const char *name) {
    if (!name || strcmp(name, "serve") == 0 || strcmp(name, "help") == 0)
        return print_help();
    if (!find_command(name))
        return refuse_word(name, NULL);
    command_print_help(find_command(name));
    return STATUS_DONE;
}

// Of a repeated flag, the last counts.
static int serve(char **arguments) {
    FlagReader reader = {.arguments = arguments};
    for (size_t i = 0; i < SETTING_COUNT; i++)
        flags_add(&reader, SETTINGS[i].name, true);
    flags_add(&reader, HEALTH.name, false);
    flags_add(&reader, VERSION.name, false);

    const char *values[SETTING_COUNT] = {0};
    bool only_probes = false;
    for (Word word; flags_next(&reader, &word);) {
        if (word.kind == WORD_HELP)
            return print_help();
        const Setting *setting = word.name ? setting_named(word.name) : NULL;
        if (!word.name || word.kind == WORD_LACKS_VALUE)
            return refuse_word(word.text, setting);
        if (word.name == VERSION.name) {
            puts("uvad " UVAD_VERSION);
            return STATUS_DONE;
        }
        if (setting)
            values[setting - SETTINGS] = word.value;
        only_probes |= word.name == HEALTH.name;
    }
    return *flags_rest(&reader) ? refuse_word(*flags_rest(&reader), NULL)
                                : run_service(values, only_probes);
}

// With stdout closed, the next socket would take its number and be sent the log. The stand-in is
// read-only, so that log lines still fail and are counted as dropped.
static void fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/", O_RDONLY) < 0)
            return;
}

int main(int argc, char **argv) {
    fill_closed_streams();
    if (argc < 2)
        return run_service((const char *[SETTING_COUNT]){0}, false);
    if (strcmp(argv[1], "help") == 0)
        return help_with(argv[2]);
    if (find_command(argv[1]))
        return command_run(find_command(argv[1]), argv + 1);
    return serve(argv + (strcmp(argv[1], "serve") == 0));
}
