// Reads a problem route's query. An unknown or repeated parameter is refused, since ignoring one
// could give a wrong answer with status 200.
#pragma once

#include "api/call.h"

bool query_read(Call *call, Fault *fault);
