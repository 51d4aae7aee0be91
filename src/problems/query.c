#include "problems/query.h"

#include "base/decimal.h"

#include <stdio.h>

static const char *const BOOLEANS[] = {"false", "true", NULL};
static const char *const SHAPES[] = {
    [SHAPE_EDGE] = "edge", [SHAPE_RANDOM] = "random", [SHAPE_WORST] = "worst", NULL};

// The problem's own options come first.
enum { EXPLAIN = MAX_OPTIONS, LINES, SEED, COUNT, SHAPE, TEST, PARAMETER_COUNT };
_Static_assert((size_t)PARAMETER_COUNT == MAX_PARAMETERS, "front ends size their lists by it");

// A number in a range, or with `choices` a word that stands for its index.
typedef struct {
    Field field; // with no name if it is not taken here
    const char *const *choices;
    int64_t value; // its default, until one is given
    bool is_name;  // any text will do here; the code that uses the name checks it
    bool given;
    Span text;
} Parameter;

static Parameter choice(const char *name, const char *const *choices) {
    return (Parameter){.field.name = name, .choices = choices};
}

static void list_parameters(QueryRules rules, Parameter parameters[PARAMETER_COUNT]) {
    for (size_t i = 0; i < MAX_OPTIONS; i++) {
        const Option *option = &rules.problem->options[i];
        if (option->uses & rules.uses)
            parameters[i] = choice(option->name, option->choices);
    }

    if (rules.uses & EXPLAINS)
        parameters[EXPLAIN] = choice("explain", BOOLEANS);
    if (rules.uses & LOCATES)
        parameters[LINES] = choice("lines", BOOLEANS);
    if (rules.uses & GENERATES) {
        parameters[SEED] = (Parameter){.field = {"seed", 0, UINT32_MAX}, .value = 1};
        parameters[COUNT] = (Parameter){.field = {"count", 1, rules.max_count}, .value = 10};
        parameters[SHAPE] = choice("shape", SHAPES);
    }
    if (rules.uses & EXAMINES)
        parameters[TEST] = (Parameter){.field.name = "through", .is_name = true};
    if (rules.uses & CHECKS)
        parameters[TEST] = (Parameter){.field.name = "test", .is_name = true};
}

static bool read_choice(Parameter *parameter, const char *name, Span text, Error *error) {
    const char *const *choices = parameter->choices;
    for (parameter->value = 0; choices[parameter->value]; parameter->value++)
        if (span_is(text, choices[parameter->value]))
            return true;

    error_set(error, ERROR_INVALID_PARAMETER, "\"%s\" is %s; it must be", name, quote(text).text);
    for (size_t i = 0; choices[i]; i++)
        error_add(error, "%s %s", list_joint(i, !choices[i + 1], " or"), choices[i]);
    error_add(error, ".");
    return false;
}

static bool read_value(QueryRules rules, Parameter *parameter, Span text, Error *error) {
    char name[32];
    snprintf(name, sizeof name, "%s%s", rules.prefix, parameter->field.name);

    if (parameter->given)
        return FAIL(error, ERROR_INVALID_PARAMETER,
                    "The parameter \"%s\" is repeated; give it once.", name);

    parameter->given = true;
    parameter->text = text;
    if (parameter->is_name)
        return true;
    if (parameter->choices)
        return read_choice(parameter, name, text, error);

    Field field = {name, parameter->field.min, parameter->field.max};
    if (decimal_read(text, &parameter->value) && field_allows(&field, parameter->value))
        return true;
    return field_refuse(&field, ERROR_INVALID_PARAMETER, quote(text).text, error);
}

static bool read_parameter(QueryRules rules, Parameter *parameters, Named given, Error *error) {
    for (size_t i = 0; i < PARAMETER_COUNT; i++)
        if (parameters[i].field.name && span_is(given.name, parameters[i].field.name))
            return read_value(rules, &parameters[i], given.value, error);

    error_set(error, ERROR_INVALID_PARAMETER, "The parameter \"%s%s\" is unknown; %s takes",
              rules.prefix, excerpt(given.name).text, rules.name);

    size_t listed = 0;
    for (size_t i = 0; i < PARAMETER_COUNT; i++)
        if (parameters[i].field.name)
            error_add(error, "%s \"%s%s\"", listed++ > 0 ? "," : "", rules.prefix,
                      parameters[i].field.name);
    error_add(error, listed > 0 ? "." : " none.");

    return false;
}

static bool point_at(Span parameter, Error *error) {
    error->has_parameter = true;
    error->parameter = excerpt(parameter);
    return false;
}

bool query_read(QueryRules rules, const Named *given, size_t count, Query *query, Error *error) {
    Parameter parameters[PARAMETER_COUNT] = {0};
    list_parameters(rules, parameters);

    for (size_t i = 0; i < count; i++)
        if (!read_parameter(rules, parameters, given[i], error))
            return point_at(given[i].name, error);

    *query = (Query){
        .explain = parameters[EXPLAIN].value != 0,
        .lines = parameters[LINES].value != 0,
        .recipe = {(uint32_t)parameters[SEED].value, (uint32_t)parameters[COUNT].value,
                   (Shape)parameters[SHAPE].value},
        .test = parameters[TEST].text,
    };
    for (size_t i = 0; i < MAX_OPTIONS; i++)
        query->chosen[i] = parameters[i].given ? (unsigned)parameters[i].value + 1 : NOT_CHOSEN;

    Context context = query_context(query, NULL, error);
    const char *ruled_out = rules.problem->conflict ? rules.problem->conflict(&context) : NULL;
    if (ruled_out)
        return point_at(span_of(ruled_out), error);
    return true;
}

Context query_context(const Query *query, Arena *arena, Error *error) {
    Context context = {arena, error, .explain = query->explain};
    memcpy(context.chosen, query->chosen, sizeof context.chosen);
    return context;
}
