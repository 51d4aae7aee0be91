// The one place where an error becomes a status and an RFC 9457 body.
#pragma once

#include "api/message.h"
#include "base/arena.h"
#include "base/error.h"

// The body fits an empty arena's built-in memory, so a refusal needs nothing of the budget.
Reply error_reply(Arena *arena, const Error *error);

// A 500 that needs no memory at all.
Reply error_last_resort(void);

void error_from_arena(const Arena *arena, Error *error);
