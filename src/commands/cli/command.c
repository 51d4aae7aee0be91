#include "commands/cli/command.h"

#include "base/clock.h"
#include "base/decimal.h"
#include "codec/json/memory.h"
#include "commands/cli/terminal.h"
#include "commands/languages/language.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

// Far more than any judge's input needs, but an endless input still ends in a message.
enum { MAX_GIBIBYTES = 2 };

// The parameters of a query that generates, as flags.
static const Flag RECIPE_FLAGS[] = {
    {"seed", "N", "random seed (default 1)"},
    {"count", "N", "how many decks, buildings or pairs (default 10)"},
    {"shape", "edge|random|worst", "many edge cases, random, or slow to solve (default edge)"},
};

typedef struct {
    const Command *command;
    Invocation *invocation;
    Arena *arena;
    Error *error;
    Buffer operands;
    Buffer repeated;
    Named parameters[MAX_PARAMETERS + 1]; // one more is sure to be refused
    size_t parameter_count;
    bool uses_alias;
    bool asks_for_help;
} Parser;

// The problem may be named after its option, so the options of every problem are known.
static void add_flags(const Command *command, FlagReader *reader) {
    for (const Flag *flag = command->flags; flag->name; flag++)
        flags_add(reader, flag->name, flag->placeholder != NULL);
    for (size_t i = 0; command->uses & GENERATES && i < COUNT_OF(RECIPE_FLAGS); i++)
        flags_add(reader, RECIPE_FLAGS[i].name, true);

    for (const Problem *const *problem = PROBLEMS; *problem; problem++)
        for (size_t i = 0; i < MAX_OPTIONS; i++)
            if ((*problem)->options[i].uses & command->uses)
                flags_add(reader, (*problem)->options[i].name, true);
}

static void add_parameter(Parser *parser, const char *name, const char *value) {
    if (parser->parameter_count < COUNT_OF(parser->parameters))
        parser->parameters[parser->parameter_count++] = (Named){span_of(name), span_of(value)};
}

static bool take_flag(Parser *parser, Word word) {
    const Flag *flags = parser->command->flags;
    size_t index = 0;
    while (flags[index].name && strcmp(flags[index].name, word.name) != 0)
        index++;

    const char *repeatable = parser->command->repeatable;
    if (!flags[index].name)
        add_parameter(parser, word.name, word.value);
    else if (repeatable && strcmp(word.name, repeatable) == 0)
        strings_add(&parser->repeated, word.value);
    else if (parser->invocation->flags[index])
        return fail_with(parser->error, "--%s is repeated; give it once.", word.name);
    else
        parser->invocation->flags[index] = word.value;
    return true;
}

static bool take_problem(Parser *parser, const char *word) {
    for (const Problem *const *problem = PROBLEMS; *problem; problem++) {
        const char *alias = (*problem)->alias.name;
        bool is_alias = alias && strcasecmp(word, alias) == 0;
        if (is_alias || strcasecmp(word, (*problem)->name) == 0 ||
            strcmp(word, (*problem)->number) == 0) {
            parser->uses_alias = is_alias;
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
    if (parser->invocation->operand_count++ == parser->command->max_operands)
        return fail_with(parser->error, "%s is one argument too many.", quote(span_of(word)).text);
    strings_add(&parser->operands, word);
    return true;
}

static bool take_word(Parser *parser, Word word) {
    switch (word.kind) {
    case WORD_OPERAND:
        return take_operand(parser, word.text);
    case WORD_FLAG:
        return take_flag(parser, word);
    case WORD_HELP:
        parser->asks_for_help = true;
        return false;
    case WORD_LACKS_VALUE:
        return fail_with(parser->error, "--%s needs a value.", word.name);
    default:
        return fail_with(parser->error, "%s is not a flag of uvad %s.",
                         quote(span_of(word.text)).text, parser->command->name);
    }
}

static bool take_rest(Parser *parser, char **rest) {
    if (parser->command->takes_program && *rest) {
        parser->invocation->program = rest;
        return parser->invocation->operand_count == 0 ||
               fail_with(parser->error, "Give a source file or a command after \"--\", not both.");
    }

    for (; *rest; rest++)
        if (!take_operand(parser, *rest))
            return false;
    return true;
}

// The flag that an alias stands for may be given too.
static bool apply_alias(Parser *parser) {
    const Problem *problem = parser->invocation->problem;
    if (!parser->uses_alias || !problem->alias.option)
        return true;

    for (size_t i = 0; i < parser->parameter_count; i++)
        if (span_is(parser->parameters[i].name, problem->alias.option))
            return span_is(parser->parameters[i].value, problem->alias.choice) ||
                   fail_with(parser->error, "%s means %s with --%s %s, so leave out --%s.",
                             problem->alias.name, problem->name, problem->alias.option,
                             problem->alias.choice, problem->alias.option);
    add_parameter(parser, problem->alias.option, problem->alias.choice);
    return true;
}

static bool finish(Parser *parser) {
    const Command *command = parser->command;
    Invocation *invocation = parser->invocation;
    const Problem *problem = invocation->problem;
    if (!problem || (invocation->operand_count < command->min_operands && !invocation->program))
        return fail_with(parser->error, "An argument is missing: uvad %s takes PROBLEM%s.",
                         command->name, command->operands);
    const Tutor *tutor = invocation->tutor = tutor_of(problem);
    if (!tutor && !command->needs_no_tutor)
        return fail_with(parser->error, "%s has no tests, so only uvad solve takes it.",
                         problem->name);

    invocation->operands = strings_of(&parser->operands);
    invocation->repeated = strings_of(&parser->repeated);

    char name[64];
    snprintf(name, sizeof name, "uvad %s %s", command->name, problem->name);
    QueryRules rules = {problem, command->uses, name, "--", max_generated_items(problem)};
    return parser->arena->failure == ARENA_OK && apply_alias(parser) &&
           query_read(rules, parser->parameters, parser->parameter_count, &invocation->query,
                      parser->error);
}

static bool parse(Parser *parser, char **arguments) {
    FlagReader reader = {.arguments = arguments};
    add_flags(parser->command, &reader);
    for (Word word; flags_next(&reader, &word);)
        if (!take_word(parser, word))
            return false;
    return take_rest(parser, flags_rest(&reader)) && finish(parser);
}

static int run_in(Arena *arena, const Command *command, char **arguments, Error *error) {
    Error input_error = {0};
    Invocation invocation = {.command = command, .error = error};
    Parser parser = {.command = command,
                     .invocation = &invocation,
                     .arena = arena,
                     .error = error,
                     .operands.arena = arena,
                     .repeated.arena = arena};

    if (parse(&parser, arguments)) {
        invocation.context = query_context(&invocation.query, arena, &input_error);
        return command->run(&invocation);
    }
    if (parser.asks_for_help) {
        command_print_help(command);
        return STATUS_DONE;
    }

    error_add(error, " See uvad %s --help.", command->name);
    return STATUS_REFUSED;
}

int command_run(const Command *command, char **arguments) {
    Budget budget = {.limit = (size_t)MAX_GIBIBYTES << 30};
    Arena arena;
    arena_init(&arena, &budget);
    json_use_arena(&arena);

    Error error = {0};
    int status = run_in(&arena, command, arguments, &error);
    if (arena.failure != ARENA_OK)
        error_set(&error, ERROR_TOO_LARGE,
                  "There is not enough memory for this; a command takes up to %d GiB.",
                  MAX_GIBIBYTES);
    if (fflush(stdout) != 0 || ferror(stdout))
        fail_with(&error, "Cannot write the result: %s.", strerror(errno));

    progress_show(NULL);
    if (error_is_set(&error))
        print_notice(error.detail);
    arena_reset(&arena);
    return error_is_set(&error) && status < STATUS_OF_SIGNALS ? STATUS_REFUSED : status;
}

bool flag_read_number(const Invocation *invocation, size_t flag, int64_t min, int64_t max,
                      int64_t *value) {
    const Context *context = &invocation->context;
    const char *text = invocation->flags[flag];
    Field field = {string_printf(context->arena, "--%s", invocation->command->flags[flag].name),
                   min, max};
    if (!text || (decimal_read(span_of(text), value) && field_allows(&field, *value)))
        return true;
    return field_refuse(&field, ERROR_INVALID_PARAMETER, quote(span_of(text)).text,
                        invocation->error);
}

bool flag_read_seconds(const Invocation *invocation, size_t flag, double min, int64_t *time) {
    static const double MAX_SECONDS = 86400;
    const char *text = invocation->flags[flag];
    if (!text)
        return true;

    char *end;
    double seconds = strtod(text, &end);
    bool is_number = end > text && *end == '\0';
    bool is_plain = text[strspn(text, "0123456789.")] == '\0';
    if (!is_number || !is_plain || seconds < min || seconds > MAX_SECONDS)
        return fail_with(
            invocation->error, "\"--%s\" is %s; it must be a number of seconds from %g to %g.",
            invocation->command->flags[flag].name, quote(span_of(text)).text, min, MAX_SECONDS);

    *time = (int64_t)(seconds * (double)SECOND);
    return true;
}

void print_problem_names(void) {
    printf("PROBLEM is");
    for (size_t i = 0; PROBLEMS[i]; i++) {
        const char *joint = PROBLEMS[i + 1] ? "," : " or";
        printf("%s %s (%s)", i == 0 ? "" : joint, PROBLEMS[i]->name, PROBLEMS[i]->number);
    }
    puts(", by name or by number.");

    for (const Problem *const *problem = PROBLEMS; *problem; problem++)
        if ((*problem)->alias.option)
            printf("%s means %s with --%s %s.\n", (*problem)->alias.name, (*problem)->name,
                   (*problem)->alias.option, (*problem)->alias.choice);
    putchar('\n');
}

static void print_option(const Problem *problem, const Option *option) {
    char choices[64] = "";
    for (size_t i = 0, used = 0; option->choices[i]; i++)
        used += (size_t)snprintf(choices + used, sizeof choices - used, "%s%s", i == 0 ? "" : "|",
                                 option->choices[i]);
    char meaning[128];
    snprintf(meaning, sizeof meaning, "%s: %s", problem->name, option->meaning);
    flag_print_help((Flag){option->name, choices, meaning});
}

void command_print_help(const Command *command) {
    printf("Usage: uvad %s PROBLEM [flags]%s\n", command->name, command->operands);
    if (command->takes_program)
        printf("       uvad %s PROBLEM [flags] -- COMMAND [ARGUMENT...]\n", command->name);
    printf("\n%s\n%s\n", command->summary, command->details);
    if (command->takes_sources)
        printf("The name of a source ends in %s.\n", source_endings().text);
    print_problem_names();

    for (const Flag *flag = command->flags; flag->name; flag++)
        flag_print_help(*flag);
    for (size_t i = 0; command->uses & GENERATES && i < COUNT_OF(RECIPE_FLAGS); i++)
        flag_print_help(RECIPE_FLAGS[i]);
    for (const Problem *const *problem = PROBLEMS; *problem; problem++)
        for (size_t i = 0; i < MAX_OPTIONS; i++)
            if ((*problem)->options[i].uses & command->uses)
                print_option(*problem, &(*problem)->options[i]);
    flag_print_help((Flag){"help", NULL, "print this text; also -h"});

    printf("\nExample: %s\n", command->example);
}
