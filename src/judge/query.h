// The parameters of a piece of work, whether a URL's query or a command's flags give them. An
// unknown or repeated one is refused, since ignoring it could give a wrong answer that looks right.
#pragma once

#include "problems/problem.h"

enum { MAX_PARAMETERS = MAX_OPTIONS + 5 };

typedef struct {
    unsigned chosen[MAX_OPTIONS]; // as in Context
    bool explain;
    bool lines;
    Recipe recipe;
} Query;

// Who asks, and how a message speaks of it.
typedef struct {
    const Problem *problem;
    unsigned uses;      // see context.h
    const char *name;   // such as a route's path
    const char *prefix; // what stands before a parameter's name, such as "--"
} Asker;

bool query_read(Asker asker, const Named *given, size_t count, Query *query, Error *error);

Context query_context(const Query *query, Arena *arena, Error *error);
