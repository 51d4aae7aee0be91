// Reads a command's flags, its problem and its operands, which may come in any order.
#pragma once

#include "cli/command.h"

typedef enum { ARGUMENTS_READ, ARGUMENTS_ASK_FOR_HELP, ARGUMENTS_WRONG } ArgumentsResult;

// Fills all of the invocation but its context. It points into `arguments`.
ArgumentsResult arguments_read(const Command *command, char **arguments, Invocation *invocation,
                               Error *error);
