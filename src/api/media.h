// What a body's Content-Type says. The route decides the format, so the type can only rule a body
// out, or say that it is a form with parts.
#pragma once

#include "api/request.h"

// Also finds out whether the body comes in parts.
MUST_CHECK bool media_check(Request *request, Error *error);

bool media_is_encoded(const Request *request);

// By its Accept header, over JSON. JSON wins a tie, unless only */* covers it.
bool media_prefers_text(const Request *request);

// Sets the request's parts, if it is a form. A NUL is written into the body after each.
MUST_CHECK bool form_split(Request *request, Error *error);
