#include "cli/cli.h"

#include "cli/command.h"
#include "cli/terminal.h"

#include <stdio.h>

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

static Task exit_with(int status) {
    return (Task){TASK_EXIT, .exit_status = status};
}

static Task refuse(const Error *error) {
    print_notice(error->detail);
    return exit_with(STATUS_REFUSED);
}

static Task print_help(void) {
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
    return exit_with(STATUS_DONE);
}

static Task refuse_word(const char *word) {
    Error error = {0};
    fail_with(&error, "%s is not a known flag or command; see --help", quote(span_of(word)).text);
    return refuse(&error);
}

static Task refuse_lacking_value(const Setting *setting) {
    Error error = {0};
    fail_with(&error, "--%s needs a value: %s", setting->name, setting->allowed);
    return refuse(&error);
}

static Task help_with(const char *name) {
    if (!name || strcmp(name, "serve") == 0 || strcmp(name, "help") == 0)
        return print_help();
    if (!find_command(name))
        return refuse_word(name);
    command_print_help(find_command(name));
    return exit_with(STATUS_DONE);
}

static Task with_settings(TaskKind kind, const char *const *flags) {
    Task task = {.kind = kind};
    Error error = {0};
    return settings_read(flags, machine_inspect(""), &task.settings, &error) ? task
                                                                             : refuse(&error);
}

// Of a repeated flag, the last counts.
static Task read_service_flags(char **arguments) {
    FlagReader reader = {.arguments = arguments};
    for (size_t i = 0; i < SETTING_COUNT; i++)
        flags_add(&reader, SETTINGS[i].name, true);
    flags_add(&reader, HEALTH.name, false);
    flags_add(&reader, VERSION.name, false);

    const char *values[SETTING_COUNT] = {0};
    TaskKind kind = TASK_SERVE;
    for (Word word; flags_next(&reader, &word);) {
        if (word.kind == WORD_HELP)
            return print_help();
        if (!word.name)
            return refuse_word(word.text);
        const Setting *setting = setting_named(word.name);
        if (setting && word.kind == WORD_LACKS_VALUE)
            return refuse_lacking_value(setting);
        if (word.name == VERSION.name) {
            puts("uvad " UVAD_VERSION);
            return exit_with(STATUS_DONE);
        }
        if (setting)
            values[setting - SETTINGS] = word.value;
        else
            kind = TASK_PROBE_HEALTH;
    }
    return *flags_rest(&reader) ? refuse_word(*flags_rest(&reader)) : with_settings(kind, values);
}

Task cli_run(char **arguments) {
    const char *first = arguments[0] && arguments[1] ? arguments[1] : NULL;
    if (!first)
        return with_settings(TASK_SERVE, (const char *[SETTING_COUNT]){0});
    if (strcmp(first, "help") == 0)
        return help_with(arguments[2]);
    if (find_command(first))
        return exit_with(command_run(find_command(first), arguments + 1));
    return read_service_flags(arguments + (strcmp(first, "serve") == 0));
}
