// The texts of --help.
#pragma once

#include "cli/command.h"

// `commands` is ended by NULL.
void help_print_overview(const Command *const *commands);

void help_print_command(const Command *command);
