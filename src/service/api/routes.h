// The route table: which handler answers which path.
#pragma once

#include "problems/problem.h"
#include "service/ops/metrics.h"

struct Request;

typedef bool (*Handler)(struct Request *request, Error *error);

// A row of the table.
typedef struct {
    const char *path;
    Handler get; // NULL if it does not take the method
    Handler post;
    const Problem *problem; // of a path that is written in full
    const char *file;       // that it serves, if the path does not name it

    bool is_private;     // no CORS headers
    bool is_probe;       // it is answered past the limits on connections and memory
    unsigned uses;       // see problems/problem.h
    unsigned part_count; // of a multipart body; 0 if it takes none
    const char *form;    // those parts, as curl's arguments
    unsigned weight;     // the work in a byte of its body, against plain judge text
    unsigned fixed_work; // what it costs with no body, in bytes of plain judge text
    uint64_t (*cost)(const struct Request *request); // in place of those two; or NULL
    const char *if_too_large; // what to do, where that is not to split the body
} Action;

// What a part of the program adds to the service.
typedef struct {
    const Action *actions; // each follows the path of every problem that it serves
    size_t action_count;
    uint32_t (*max_generated)(const Problem *problem); // items; 0 if it does not serve it
    void (*print_metrics)(Buffer *out);
} Extension;

typedef struct {
    const Action *action;   // NULL if no route matches
    const Problem *problem; // NULL for the service's own
    size_t index;           // the number of routes if none matches
} Route;

// `extension` may be NULL. Past the last route, this gives one with no action.
Route route_at(const Extension *extension, size_t index);

// `routes` ends with one that has no action.
Route route_find(const Route *routes, Span path);

// What stands for the "{placeholder}" in a path that the route matches.
Span route_argument(Route route, Span path);

// Its path, as openapi.yaml writes it.
RouteLabel route_label(Route route);

// Says that there is no such path, and what there is. Returns false.
bool route_refuse(Span path, Error *error);

// NULL if it does not take the method.
Handler action_handler(const Action *action, const char *method);

// The value of an Allow header.
const char *action_methods(const Action *action);
