// uvad: the service, and the commands that work with no server. See ../service/main.c for the
// service, and cli/command.h for what a command is.
#include "commands/cli/command.h"
#include "service/serve.h"

#include <stdio.h>

static const Command *const COMMANDS[] = {&SOLVE_COMMAND,
                                          &CHECK_COMMAND,
                                          &GENERATE_COMMAND,
                                          &TESTS_COMMAND,
                                          &STRESS_COMMAND,
                                          &GRADE_COMMAND,
                                          NULL};

// NULL if there is none.
static const Command *find_command(const char *name) {
    const Command *const *command = COMMANDS;
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}

static void print_help(void) {
    printf("Usage: uvad [serve] [flags]       serves the UVa problems over HTTP\n"
           "       uvad COMMAND PROBLEM ...   works with no server\n"
           "       uvad help [COMMAND]\n\n");
    for (const Command *const *command = COMMANDS; *command; command++)
        printf("  %-10s %s\n", (*command)->name, (*command)->summary);
    putchar('\n');

    print_problem_names();
    puts("The flags of the service:");
    serve_print_flags();
}

static int help_with(const char *name) {
    if (!name || strcmp(name, "serve") == 0 || strcmp(name, "help") == 0)
        print_help();
    else if (find_command(name))
        command_print_help(find_command(name));
    else
        return refuse_unknown_word(name);
    return STATUS_DONE;
}

int main(int argc, char **argv) {
    fill_closed_streams();

    const char *first = argc > 1 ? argv[1] : "";
    if (strcmp(first, "help") == 0)
        return help_with(argv[2]);
    if (find_command(first))
        return command_run(find_command(first), argv + 1);

    return serve(strcmp(first, "serve") == 0 ? argv + 1 : argv, print_help);
}
