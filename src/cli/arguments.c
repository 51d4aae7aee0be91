#include "cli/arguments.h"

#include <getopt.h>
#include <stdio.h>

#define REFUSE(parser, ...) FAIL((parser)->error, ERROR_INVALID_PARAMETER, __VA_ARGS__)

enum {
    MAX_KNOWN = 32,
    // What getopt_long returns. A flag is FIRST_KNOWN plus its index in `known`.
    OPERAND = 1,
    HELP = 'h',
    LACKS_VALUE = ':',
    FIRST_KNOWN = 256,
};

typedef struct {
    const Command *command;
    Invocation *invocation;
    Error *error;
    struct option known[MAX_KNOWN + 2]; // the command's flags, the problems' options, and --help
    size_t known_count;
    size_t operand_count;
    Named parameters[MAX_PARAMETERS + 1]; // one more is sure to be refused
    size_t parameter_count;
} Parser;

static void add_known(Parser *parser, const char *name, bool has_value) {
    for (size_t i = 0; i < parser->known_count; i++)
        if (strcmp(parser->known[i].name, name) == 0)
            return;
    if (parser->known_count == MAX_KNOWN)
        return;
    parser->known[parser->known_count] =
        (struct option){name, has_value ? required_argument : no_argument, NULL,
                        FIRST_KNOWN + (int)parser->known_count};
    parser->known_count++;
}

// The problem may be named after its option, so those of every problem are known.
static void list_known(Parser *parser) {
    for (const Flag *flag = parser->command->flags; flag->name; flag++)
        add_known(parser, flag->name, flag->placeholder != NULL);
    for (const Problem *const *problem = PROBLEMS; *problem; problem++)
        for (size_t i = 0; i < MAX_OPTIONS; i++)
            if ((*problem)->options[i].uses & parser->command->uses)
                add_known(parser, (*problem)->options[i].name, true);
    parser->known[parser->known_count] = (struct option){"help", no_argument, NULL, HELP};
}

static bool take_flag(Parser *parser, size_t index, const char *value) {
    const char *name = parser->known[index].name;
    const Flag *flags = parser->command->flags;
    if (index >= MAX_FLAGS || !flags[index].name || flags[index].is_parameter) {
        if (parser->parameter_count < COUNT_OF(parser->parameters))
            parser->parameters[parser->parameter_count++] = (Named){span_of(name), span_of(value)};
        return true;
    }
    if (parser->invocation->flags[index])
        return REFUSE(parser, "--%s is repeated; give it once.", name);
    parser->invocation->flags[index] = value;
    return true;
}

static bool take_problem(Parser *parser, const char *word) {
    for (const Problem *const *problem = PROBLEMS; *problem; problem++) {
        if (strcasecmp(word, (*problem)->name) == 0 || strcmp(word, (*problem)->number) == 0) {
            parser->invocation->problem = *problem;
            return true;
        }
    }
    error_set(parser->error, ERROR_INVALID_PARAMETER, "%s is not a problem; the problems are",
              quote(span_of(word)).text);
    for (size_t i = 0; PROBLEMS[i]; i++)
        error_add(parser->error, " %s (%s)%s", PROBLEMS[i]->name, PROBLEMS[i]->number,
                  PROBLEMS[i + 1] ? "," : ".");
    return false;
}

static bool take_operand(Parser *parser, const char *word) {
    if (!parser->invocation->problem)
        return take_problem(parser, word);
    if (parser->operand_count == parser->command->max_operands)
        return REFUSE(parser, "%s is one argument too many.", quote(span_of(word)).text);
    parser->invocation->operands[parser->operand_count++] = word;
    return true;
}

// `word` is the argument at which getopt_long found `code`.
static bool take(Parser *parser, int code, const char *word) {
    if (code == OPERAND)
        return take_operand(parser, word);
    if (code >= FIRST_KNOWN)
        return take_flag(parser, (size_t)(code - FIRST_KNOWN), optarg ? optarg : "");
    if (code == LACKS_VALUE)
        return REFUSE(parser, "%s needs a value.", excerpt(span_of(word)).text);
    return REFUSE(parser, "%s is not a flag of uvad %s.", quote(span_of(word)).text,
                  parser->command->name);
}

// What follows "--".
static bool take_rest(Parser *parser, char **rest) {
    if (parser->command->takes_program && *rest) {
        parser->invocation->program = rest;
        return parser->operand_count == 0 ||
               REFUSE(parser, "Give a source file or a command after \"--\", not both.");
    }
    for (; *rest; rest++)
        if (!take_operand(parser, *rest))
            return false;
    return true;
}

static bool finish(Parser *parser) {
    const Command *command = parser->command;
    Invocation *invocation = parser->invocation;
    if (!invocation->problem ||
        (parser->operand_count < command->min_operands && !invocation->program))
        return REFUSE(parser, "An argument is missing: uvad %s takes PROBLEM%s.", command->name,
                      command->operands);
    char name[64];
    snprintf(name, sizeof name, "uvad %s %s", command->name, invocation->problem->name);
    const Tutor *tutor = tutor_of(invocation->problem);
    if (!tutor && command != &SOLVE_COMMAND)
        return REFUSE(parser, "The problem %s has no tests, so only uvad solve takes it.",
                      invocation->problem->name);
    return query_read((QueryRules){invocation->problem, command->uses, name, "--",
                                   tutor ? tutor->max_generated_items : 0},
                      parser->parameters, parser->parameter_count, &invocation->query,
                      parser->error);
}

ArgumentsResult arguments_read(const Command *command, char **arguments, Invocation *invocation,
                               Error *error) {
    Parser parser = {command, invocation, .error = error};
    list_known(&parser);
    int count = 0;
    while (arguments[count])
        count++;
    for (;;) {
        const char *word = arguments[optind];
        int code = getopt_long(count, arguments, "-:h", parser.known, NULL);
        if (code == -1)
            break;
        if (code == HELP)
            return ARGUMENTS_ASK_FOR_HELP;
        if (!take(&parser, code, word))
            return ARGUMENTS_WRONG;
    }
    return take_rest(&parser, arguments + optind) && finish(&parser) ? ARGUMENTS_READ
                                                                     : ARGUMENTS_WRONG;
}
