#include "cli/commands.h"

#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/messages.h"
#include "codec/json/memory.h"

#include <errno.h>
#include <stdio.h>

static const Command *const COMMANDS[] = {&SOLVE_COMMAND, &CHECK_COMMAND,  &GENERATE_COMMAND,
                                          &TESTS_COMMAND, &STRESS_COMMAND, NULL};

// Far past any judge's input, yet an endless one ends in a message.
enum { MAX_GIBIBYTES = 2 };

static const Command *find_command(const char *name) {
    const Command *const *command = COMMANDS;
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}

bool command_exists(const char *name) {
    return find_command(name) != NULL;
}

void commands_print_usage(void) {
    help_print_overview(COMMANDS);
}

static int run_in(Arena *arena, const Command *command, char **arguments) {
    Error error = {0};
    Invocation invocation = {0};
    switch (arguments_read(command, arguments, &invocation, &error)) {
    case ARGUMENTS_WRONG:
        return complain("%s\nSee uvad %s --help.", error.detail, command->name);
    case ARGUMENTS_ASK_FOR_HELP:
        help_print_command(command);
        return STATUS_DONE;
    default:
        invocation.context = query_context(&invocation.query, arena, &error);
        return command->run(&invocation);
    }
}

int command_run(char **arguments) {
    Budget budget = {.limit = (size_t)MAX_GIBIBYTES << 30};
    Arena arena;
    arena_init(&arena, &budget);
    json_use_arena(&arena);
    int status = run_in(&arena, find_command(arguments[0]), arguments);
    if (arena.failure != ARENA_OK)
        status = complain("There is not enough memory for this; a command takes up to %d GiB.",
                          MAX_GIBIBYTES);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = complain("Cannot write the result: %s.", strerror(errno));
    arena_reset(&arena);
    return status;
}
