// Points cJSON's allocator at a request's arena, so no tree is ever freed node by node.
#pragma once

#include "base/arena.h"

// All JSON that this thread parses or builds from now on lives in `arena`.
void json_use_arena(Arena *arena);

Arena *json_arena(void);

// Until it is called with NULL, cJSON fills this memory before it turns to the arena.
void json_use_scratch(char *memory, size_t size);
