// The headers that let a page on another origin read a reply.
#pragma once

#include "api/call.h"

// Adds them to the call's reply, as far as --cors-origins allows.
void cors_add_headers(Call *call);
