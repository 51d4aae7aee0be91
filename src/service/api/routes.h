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
    const Problem *problem; // for a path that names its problem itself
    const char *file;       // the file to serve, if the path does not name it

    bool is_private;     // no CORS headers
    bool is_probe;       // it is answered past the limits on connections and memory
    unsigned uses;       // see problems/problem.h
    unsigned part_count; // of a multipart body; 0 if it takes none
    const char *form;    // those parts, as curl's arguments
    unsigned weight;     // the work in a byte of its body, against plain judge text
    unsigned fixed_work; // what it costs with no body, in bytes of plain judge text
    uint64_t (*cost)(const struct Request *request); // replaces `weight` and `fixed_work`; or NULL
    const char *if_too_large; // advice for a body past the limit; NULL says to split it
} Action;

typedef struct {
    const Action *action;   // NULL if no route matches
    const Problem *problem; // NULL for a route about the service itself
    size_t index;           // the number of routes if none matches
} Route;

// Past the last route, this gives one with no action.
Route route_at(size_t index);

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
