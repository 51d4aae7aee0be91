// A temporary folder, in which sources are built and run, so that the user's stays as it is.
#pragma once

#include "base/arena.h"

// Its absolute path, in the arena; or NULL, after saying why.
const char *workspace_make(Arena *arena);

// Accepts NULL.
void workspace_remove(const char *workspace);
