// The commands, which do the judge's work with no server.
#pragma once

#include <stdbool.h>

bool command_exists(const char *name);

// `arguments` starts with the name of a command, and is ended by NULL. Returns the exit status.
int command_run(char **arguments);

void commands_print_usage(void);
