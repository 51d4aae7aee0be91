// The inputs that the judge makes itself. Each lasts as long as the arena, and a NUL follows it.
#pragma once

#include "problems/problem.h"

Span input_of_items(const Problem *problem, Context *context, Items items);

Span input_of_recipe(const Problem *problem, Context *context, Recipe recipe);

Span input_of_test(const Problem *problem, Context *context, const NamedTest *test);
