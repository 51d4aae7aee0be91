// What a command is, and how its command line is read and explained.
#pragma once

#include "base/flags.h"
#include "tutor/tutor.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_NOT_ACCEPTED = 1,
    STATUS_REFUSED = 2,
    STATUS_OF_SIGNALS = 128, // plus the signal that interrupted the command
} Status;

enum { MAX_FLAGS = 9 };

// What a command is given. It points into the arguments, and into the context's arena.
typedef struct {
    const struct Command *command;
    const Problem *problem;
    const Tutor *tutor;
    const char *const *operands; // after the problem, ended by NULL
    size_t operand_count;
    char **program;               // what follows "--", ended by NULL; or NULL
    const char *flags[MAX_FLAGS]; // the values, as in the command's list; NULL if not given
    Strings repeated;             // each value of the flag that may be repeated
    Query query;
    Context context; // its error is for an input
    Error *error;    // why the command is refused; command_run prints it
} Invocation;

typedef struct Command {
    const char *name;
    const char *operands; // as the usage shows them
    size_t min_operands;
    size_t max_operands;
    bool takes_program; // in place of its operands
    bool takes_sources;
    bool needs_no_tutor;
    const char *summary;
    const char *details;
    const char *example;
    unsigned uses; // see problems/problem.h; it decides which parameters of a query it takes
    Flag flags[MAX_FLAGS + 1];
    const char *repeatable; // the name of a flag that may be given several times; or NULL
    // If it refuses, it has set the error or said why, unless memory ran out.
    int (*run)(Invocation *invocation);
} Command;

extern const Command SOLVE_COMMAND;
extern const Command CHECK_COMMAND;
extern const Command GENERATE_COMMAND;
extern const Command TESTS_COMMAND;
extern const Command STRESS_COMMAND;
extern const Command GRADE_COMMAND;

// Sets the error, and is the exit status for that.
#define REFUSE(invocation, ...) (fail_with((invocation)->error, __VA_ARGS__), STATUS_REFUSED)

// `arguments` starts with the command's name, and is ended by NULL. Returns the exit status.
int command_run(const Command *command, char **arguments);

// Each of these leaves the value as it is if the flag is not given.
MUST_CHECK bool flag_read_number(const Invocation *invocation, size_t flag, int64_t min,
                                 int64_t max, int64_t *value);
MUST_CHECK bool flag_read_seconds(const Invocation *invocation, size_t flag, double min,
                                  int64_t *time);

void command_print_help(const Command *command);
void print_problem_names(void);
