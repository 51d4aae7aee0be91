#include "cli/help.h"

#include <stdio.h>

enum { MEANING_COLUMN = 28 };

static void finish_row(int printed, const char *meaning) {
    if (printed >= MEANING_COLUMN)
        printf("\n%*s%s\n", MEANING_COLUMN, "", meaning);
    else
        printf("%*s%s\n", MEANING_COLUMN - printed, "", meaning);
}

static void print_problems(void) {
    printf("PROBLEM is");
    for (size_t i = 0; PROBLEMS[i]; i++) {
        const char *joint = PROBLEMS[i + 1] ? "," : " or";
        printf("%s %s (%s)", i == 0 ? "" : joint, PROBLEMS[i]->name, PROBLEMS[i]->number);
    }
    printf(", by name or by number.\n");
}

void help_print_overview(const Command *const *commands) {
    printf("Usage: uvad [serve] [flags]       serves the UVa problems over HTTP\n"
           "       uvad COMMAND PROBLEM ...   works with no server; each command has --help\n\n");
    for (; *commands; commands++)
        printf("  %-10s %s\n", (*commands)->name, (*commands)->summary);
    printf("\n");
    print_problems();
    printf("\n");
}

static void print_option(const Problem *problem, const Option *option) {
    int printed = printf("  --%s", option->name);
    for (size_t i = 0; option->choices[i]; i++)
        printed += printf("%c%s", i == 0 ? ' ' : '|', option->choices[i]);
    char meaning[128];
    snprintf(meaning, sizeof meaning, "%s: %s", problem->name, option->meaning);
    finish_row(printed, meaning);
}

void help_print_command(const Command *command) {
    printf("Usage: uvad %s PROBLEM [flags]%s\n", command->name, command->operands);
    if (command->takes_program)
        printf("       uvad %s PROBLEM [flags] -- COMMAND [ARGUMENT...]\n", command->name);
    printf("\n%s\n%s\n", command->summary, command->details);
    print_problems();
    printf("\n");
    for (const Flag *flag = command->flags; flag->name; flag++)
        finish_row(printf("  --%s %s", flag->name, flag->placeholder ? flag->placeholder : ""),
                   flag->meaning);
    for (const Problem *const *problem = PROBLEMS; *problem; problem++)
        for (size_t i = 0; i < MAX_OPTIONS; i++)
            if ((*problem)->options[i].uses & command->uses)
                print_option(*problem, &(*problem)->options[i]);
    finish_row(printf("  --help"), "print this text");
    printf("\nExample: %s\n", command->example);
}
