// The value of --cors-origins: "*", "none", or origins with commas between them.
#pragma once

#include <stdbool.h>

bool origins_are_valid(const char *origins);

// Whether a list names this origin.
bool origins_include(const char *origins, const char *origin);
