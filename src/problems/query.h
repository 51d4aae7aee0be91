// The parameters of a piece of work, whether a URL's query or a command's flags give them. An
// unknown or repeated one is refused, since ignoring it could give a wrong answer that looks right.
#pragma once

#include "problems/problem.h"

enum { MAX_PARAMETERS = MAX_OPTIONS + 6 };

typedef enum { SHAPE_EDGE, SHAPE_RANDOM, SHAPE_WORST } Shape;

// What to generate. The same recipe gives the same bytes on every machine and in every release.
typedef struct {
    uint32_t seed;
    uint32_t count;
    Shape shape;
} Recipe;

typedef struct {
    unsigned chosen[MAX_OPTIONS]; // as in Context
    bool explain;
    bool lines;
    Recipe recipe;
    Span test; // the name of one, after which an exam is cut or which a check is for; its data is
               // NULL if none is given
} Query;

// Which parameters a route or a command takes, and how a message names them.
typedef struct {
    const Problem *problem;
    unsigned uses;      // see problem.h
    const char *name;   // such as a route's path
    const char *prefix; // what comes before a parameter's name, such as "--"
    uint32_t max_count; // of generated items
} QueryRules;

MUST_CHECK bool query_read(QueryRules rules, const Named *given, size_t count, Query *query,
                           Error *error);

Context query_context(const Query *query, Arena *arena, Error *error);
