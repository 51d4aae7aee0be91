// The findings in a few sentences, which open the report and are the `detail` of its JSON.
#pragma once

#include "cli/stress/hunt.h"

// In the arena.
const char *summary_of(const Problem *problem, Arena *arena, const Findings *findings);
