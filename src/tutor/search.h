// The generated inputs that a search for a failure tries. It goes from small to large in rounds,
// so that even a program that is slow to start meets every size.
#pragma once

#include "tutor/tutor.h"

// Starts as (Search){tutor, seed}.
typedef struct {
    const Tutor *tutor;
    uint32_t seed;
    uint32_t step;
} Search;

// False once the search is over.
bool search_next(Search *search, Recipe *recipe);

// It keeps to the limits of the context's format, and lives in the context's arena.
Span search_input(const Search *search, Context *context, Recipe recipe);
