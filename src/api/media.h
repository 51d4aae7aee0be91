// Which labels a body may carry. The route decides the format; a label only rules a body out.
#pragma once

#include "api/call.h"

// Also finds out whether the body comes in parts.
bool media_check(Call *call, Error *error);

bool media_is_encoded(const Request *request);
