// Reads the command line. A command is run here. The service is not: only its settings are read.
#pragma once

#include "ops/settings.h"

typedef enum { TASK_EXIT, TASK_SERVE, TASK_PROBE_HEALTH } TaskKind;

// What is left for the caller to do.
typedef struct {
    TaskKind kind;
    int exit_status;
    Settings settings;
} Task;

// `arguments` is main's argv.
Task cli_run(char **arguments);
