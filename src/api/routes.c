#include "api/routes.h"

#include "api/handlers.h"

#include <stdio.h>

static const Action SERVICE_ACTIONS[] = {
    {"/", .answer = answer_playground},
    {"/assets/{name}", .answer = answer_asset},
    {"/openapi.yaml", .answer = answer_specification},
    {"/info", .answer = answer_info},
    {"/healthz", .answer = answer_health, .is_probe = true},
    {"/readyz", .answer = answer_readiness},
    {"/metrics", .answer = answer_metrics, .is_private = true, .is_probe = true},
};

// Text is weighed by its slowest form, which takes ten times as long as a clean file.
static const Action PROBLEM_ACTIONS[] = {
    {"", answer_case, .is_post = true, .uses = READS_JSON | EXPLAINS, .weight = 4},
    {"/batch", answer_batch, .is_post = true, .uses = READS_JSON | READS_TEXT | EXPLAINS | LOCATES,
     .weight = 10},
    {"/text", answer_text, .is_post = true, .uses = READS_TEXT, .part_count = 1, .weight = 10},
    {"/check", answer_check, .is_post = true, .uses = READS_TEXT, .part_count = 2, .weight = 16,
     .if_too_large = "If it is the output that is so long, send only its start: the first "
                     "difference is all that a verdict needs."},
    {"/generate", answer_generate, .uses = GENERATES},
    {"/tests", .answer = answer_test_list},
    {"/tests/{name}", .answer = answer_test},
    {"/tests.zip", answer_test_archive, .fixed_work = 1024 * 1024},
};

size_t route_count(void) {
    size_t problems = 0;
    while (PROBLEMS[problems])
        problems++;
    return COUNT_OF(SERVICE_ACTIONS) + problems * COUNT_OF(PROBLEM_ACTIONS);
}

Route route_at(size_t index) {
    if (index < COUNT_OF(SERVICE_ACTIONS))
        return (Route){&SERVICE_ACTIONS[index], NULL, index};
    size_t rank = index - COUNT_OF(SERVICE_ACTIONS);
    const Problem *problem = PROBLEMS[rank / COUNT_OF(PROBLEM_ACTIONS)];
    return (Route){problem ? &PROBLEM_ACTIONS[rank % COUNT_OF(PROBLEM_ACTIONS)] : NULL, problem,
                   index};
}

// Takes `prefix` off the path, up to a "{placeholder}", which stands for all the rest.
static bool take_prefix(Span *path, const char *prefix) {
    for (; *prefix && *prefix != '{'; prefix++, *path = span_skip(*path, 1))
        if (path->size == 0 || path->data[0] != *prefix)
            return false;
    if (*prefix == '{')
        *path = span_skip(*path, path->size);
    return true;
}

static bool matches(Route route, Span path) {
    if (route.problem && !(take_prefix(&path, "/") && take_prefix(&path, route.problem->name)))
        return false;
    return take_prefix(&path, route.action->path) && path.size == 0;
}

Route route_find(Span path) {
    Route route = route_at(0);
    while (route.action && !matches(route, path))
        route = route_at(route.index + 1);
    return route;
}

Span route_argument(Route route, Span path) {
    return span_skip(path, strcspn(route_label(route).text, "{"));
}

RouteLabel route_label(Route route) {
    RouteLabel label = {"unmatched"};
    if (route.action)
        snprintf(label.text, sizeof label.text, "%s%s%s", route.problem ? "/" : "",
                 route.problem ? route.problem->name : "", route.action->path);
    return label;
}

void route_refuse(Span path, Error *error) {
    error_set(error, ERROR_NOT_FOUND, "There is nothing at %s. The problems are at",
              quote(path).text);
    for (size_t i = 0; PROBLEMS[i]; i++)
        error_add(error, "%s /%s", i == 0 ? "" : PROBLEMS[i + 1] ? "," : " and", PROBLEMS[i]->name);
    error_add(error, "; /openapi.yaml lists every route.");
}

bool action_takes(const Action *action, const char *method) {
    if (action->is_post)
        return strcmp(method, "POST") == 0;
    return strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;
}

const char *action_methods(const Action *action) {
    return action->is_post ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
}
