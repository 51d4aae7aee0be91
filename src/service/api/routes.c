#include "service/api/routes.h"

#include "problems/accordion/accordion.h"
#include "problems/skyline/skyline.h"
#include "problems/xor/xor.h"
#include "service/api/handlers.h"

#include <stdio.h>

#define ONE_JSON_CASE .uses = READS_JSON | EXPLAINS, .weight = 4

static const Action ROUTES[] = {
    {"/accordion", .post = answer_case, .problem = &ACCORDION_PROBLEM, ONE_JSON_CASE},
    {"/skyline", .post = answer_case, .problem = &SKYLINE_PROBLEM, ONE_JSON_CASE},
    {"/xor", .post = answer_case, .problem = &XOR_PROBLEM, ONE_JSON_CASE},

    {"/", .get = answer_file, .file = "index.html"},
    {"/docs", .get = answer_file, .file = "docs.html"},
    {"/docs/", .get = answer_docs_with_slash},
    {"/assets/{name}", .get = answer_file},
    {"/openapi.yaml", .get = answer_file, .file = "openapi.yaml"},
    {"/info", .get = answer_info},
    {"/healthz", .get = answer_health, .is_probe = true},
    {"/readyz", .get = answer_readiness},
    {"/metrics", .get = answer_metrics, .is_private = true, .is_probe = true},
};

// These follow each problem's path. Text is weighed by its slowest form, which takes ten times as
// long as a clean file.
static const Action SOLVER_ROUTES[] = {
    {"/batch", .post = answer_batch, .uses = READS_JSON | READS_TEXT | EXPLAINS | LOCATES,
     .weight = 10},
    {"/text", .post = answer_text, .uses = READS_TEXT, .part_count = 1, .form = "-F input=@in.txt",
     .weight = 10},
};

// These follow the path of each problem that has a tutor.
static const Action TUTOR_ROUTES[] = {
    {"/check", .post = answer_check, .uses = READS_TEXT | CHECKS, .part_count = 2,
     .form = "-F input=@in.txt -F output=@out.txt", .weight = 16,
     .if_too_large = "If it is the output that is so long, send only its start: a verdict needs "
                     "only the first difference."},
    {"/exam", .get = answer_exam_input, .post = answer_exam, .part_count = 1,
     .form = "-F output=@out.txt", .cost = cost_of_exam, .uses = EXAMINES,
     .if_too_large = "The right output has less than 4 KiB, so the program may never stop "
                     "printing. Send only the start, as with head -c 10000."},
    {"/generate", .get = answer_generate, .uses = GENERATES, .cost = cost_of_generating},
    {"/tests", .get = answer_test_list, .uses = USES_TESTS},
    {"/tests/{name}", .get = answer_test, .uses = USES_TESTS},
    {"/tests.zip", .get = answer_test_archive, .uses = USES_TESTS, .fixed_work = 1024 * 1024},
};

Route route_at(size_t index) {
    if (index < COUNT_OF(ROUTES))
        return (Route){&ROUTES[index], ROUTES[index].problem, index};

    size_t rest = index - COUNT_OF(ROUTES);
    for (const Problem *const *problem = PROBLEMS; *problem; problem++) {
        if (rest < COUNT_OF(SOLVER_ROUTES))
            return (Route){&SOLVER_ROUTES[rest], *problem, index};
        rest -= COUNT_OF(SOLVER_ROUTES);

        if (!tutor_of(*problem))
            continue;
        if (rest < COUNT_OF(TUTOR_ROUTES))
            return (Route){&TUTOR_ROUTES[rest], *problem, index};
        rest -= COUNT_OF(TUTOR_ROUTES);
    }

    return (Route){.index = index};
}

static bool follows_problem(Route route) {
    return route.problem && !route.action->problem;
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
    if (follows_problem(route)) {
        if (!take_prefix(&path, "/") || !take_prefix(&path, route.problem->name))
            return false;
    }
    return take_prefix(&path, route.action->path) && path.size == 0;
}

Route route_find(const Route *routes, Span path) {
    while (routes->action && !matches(*routes, path))
        routes++;
    return *routes;
}

Span route_argument(Route route, Span path) {
    return span_skip(path, strcspn(route_label(route).text, "{"));
}

RouteLabel route_label(Route route) {
    RouteLabel label = {"unmatched"};
    if (follows_problem(route))
        snprintf(label.text, sizeof label.text, "/%s%s", route.problem->name, route.action->path);
    else if (route.action)
        snprintf(label.text, sizeof label.text, "%s", route.action->path);
    return label;
}

bool route_refuse(Span path, Error *error) {
    error_set(error, ERROR_NOT_FOUND, "There is nothing at %s. The problems are at",
              quote(path).text);
    for (size_t i = 0; PROBLEMS[i]; i++)
        error_add(error, "%s /%s", list_joint(i, !PROBLEMS[i + 1], " and"), PROBLEMS[i]->name);
    error_add(error, "; /docs and /openapi.yaml list every route.");
    return false;
}

Handler action_handler(const Action *action, const char *method) {
    if (strcmp(method, "POST") == 0)
        return action->post;
    if (strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0)
        return action->get;
    return NULL;
}

const char *action_methods(const Action *action) {
    if (!action->post)
        return "GET, HEAD, OPTIONS";
    return action->get ? "GET, HEAD, POST, OPTIONS" : "POST, OPTIONS";
}
