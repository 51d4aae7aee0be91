// What a command is, and what it is given to run.
#pragma once

#include "problems/query.h"
#include "tutor/tutor.h"

typedef enum { STATUS_DONE = 0, STATUS_NOT_ACCEPTED = 1, STATUS_REFUSED = 2 } Status;

enum { MAX_FLAGS = 8, MAX_OPERANDS = 2 };

typedef struct {
    const char *name;
    const char *placeholder; // NULL if it takes no value
    const char *meaning;
    bool is_parameter; // of the query, which then holds its value
} Flag;

typedef struct {
    const Problem *problem;
    const char *operands[MAX_OPERANDS]; // after the problem; NULL if not given
    char **program;                     // what follows "--", ended by NULL; or NULL
    const char *flags[MAX_FLAGS];       // as in the command's list; NULL if not given
    Query query;
    Context context;
} Invocation;

typedef struct {
    const char *name;
    const char *operands; // as the usage shows them
    size_t min_operands;
    size_t max_operands;
    bool takes_program; // in place of its operands
    const char *summary;
    const char *details;
    const char *example;
    unsigned uses; // see problems/problem.h; the problems' options follow from it
    Flag flags[MAX_FLAGS];
    // It says why it refuses, unless memory ran out.
    int (*run)(Invocation *invocation);
} Command;

extern const Command SOLVE_COMMAND;
extern const Command CHECK_COMMAND;
extern const Command GENERATE_COMMAND;
extern const Command TESTS_COMMAND;
extern const Command STRESS_COMMAND;
