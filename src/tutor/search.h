// The generated inputs that a search for a failure tries. It goes through the sizes in rounds,
// so that even a program that is slow to start meets each of them.
#pragma once

#include "tutor/tutor.h"

typedef struct {
    const Tutor *tutor;
    uint32_t seed;
    bool is_large; // it gives only the large inputs, or else only the others
    uint32_t step; // starts as 0
} Search;

// False once the search is over.
bool search_next(Search *search, Recipe *recipe);

// It keeps to the limits of the context's format, and lives in the context's arena.
Span search_input(const Search *search, Context *context, Recipe recipe);
