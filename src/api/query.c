#include "api/query.h"

#include "base/decimal.h"

static const char *const BOOLEANS[] = {"false", "true"};
static const char *const SHAPES[] = {
    [SHAPE_EDGE] = "edge", [SHAPE_RANDOM] = "random", [SHAPE_WORST] = "worst"};

enum { OPTION, EXPLAIN, SEED, COUNT, SHAPE, PARAMETER_COUNT };

// A number in a range, or with `choices` a word that stands for its index.
typedef struct {
    Field field; // with no name if this route does not take it
    const char *const *choices;
    int64_t value; // its default, until the query gives one
    bool given;
} Parameter;

static Parameter choice(const char *name, const char *const *choices, size_t count, int64_t value) {
    return (Parameter){.field = {name, 0, (int64_t)count - 1}, .choices = choices, .value = value};
}

static void list_parameters(Route route, Parameter parameters[PARAMETER_COUNT]) {
    unsigned taken = route.action->parameters;
    const Option *option = route.problem->option;
    parameters[OPTION].value = OPTION_NOT_GIVEN;
    if (option && route.action->is_post)
        parameters[OPTION] =
            choice(option->name, option->choices, option->choice_count, OPTION_NOT_GIVEN);
    if (taken & TAKES_EXPLAIN)
        parameters[EXPLAIN] = choice("explain", BOOLEANS, COUNT_OF(BOOLEANS), false);
    if (taken & TAKES_RECIPE) {
        parameters[SEED] = (Parameter){.field = {"seed", 0, UINT32_MAX}, .value = 1};
        parameters[COUNT] =
            (Parameter){.field = {"count", 1, route.problem->max_generated_items}, .value = 10};
        parameters[SHAPE] = choice("shape", SHAPES, COUNT_OF(SHAPES), SHAPE_EDGE);
    }
}

static bool read_choice(Parameter *parameter, Span text, Fault *fault) {
    int64_t last = parameter->field.max;
    for (parameter->value = 0; parameter->value <= last; parameter->value++)
        if (span_is(text, parameter->choices[parameter->value]))
            return true;
    fault_set(fault, FAULT_INVALID_PARAMETER, "\"%s\" is %s; it must be", parameter->field.name,
              quote(text).text);
    for (int64_t i = 0; i <= last; i++)
        fault_add(fault, "%s %s", i == 0 ? "" : i < last ? "," : " or", parameter->choices[i]);
    fault_add(fault, ".");
    return false;
}

static bool read_value(Parameter *parameter, Span text, Fault *fault) {
    if (parameter->given)
        return FAIL(fault, FAULT_INVALID_PARAMETER,
                    "The parameter \"%s\" is repeated; give it once.", parameter->field.name);
    parameter->given = true;
    if (parameter->choices)
        return read_choice(parameter, text, fault);
    if (decimal_read(text, &parameter->value) && field_allows(&parameter->field, parameter->value))
        return true;
    field_refuse(&parameter->field, FAULT_INVALID_PARAMETER, quote(text).text, fault);
    return false;
}

static bool read_parameter(Route route, Parameter *parameters, Named given, Fault *fault) {
    for (size_t i = 0; i < PARAMETER_COUNT; i++)
        if (parameters[i].field.name && span_is(given.name, parameters[i].field.name))
            return read_value(&parameters[i], given.value, fault);
    fault_set(fault, FAULT_INVALID_PARAMETER, "The parameter %s is unknown; %s takes",
              quote(given.name).text, route_label(route).text);
    size_t listed = 0;
    for (size_t i = 0; i < PARAMETER_COUNT; i++)
        if (parameters[i].field.name)
            fault_add(fault, "%s \"%s\"", listed++ > 0 ? "," : "", parameters[i].field.name);
    fault_add(fault, listed > 0 ? "." : " none.");
    return false;
}

bool query_read(Call *call, Fault *fault) {
    if (!call->route.problem)
        return true;
    Parameter parameters[PARAMETER_COUNT] = {0};
    list_parameters(call->route, parameters);
    for (size_t i = 0; i < call->request.query_count; i++) {
        if (!read_parameter(call->route, parameters, call->request.query[i], fault)) {
            fault->has_parameter = true;
            fault->parameter = excerpt(call->request.query[i].name);
            return false;
        }
    }
    call->query = (Query){
        .option = (int)parameters[OPTION].value,
        .explain = parameters[EXPLAIN].value != 0,
        .recipe = {(uint32_t)parameters[SEED].value, (uint32_t)parameters[COUNT].value,
                   (Shape)parameters[SHAPE].value},
    };
    return true;
}
