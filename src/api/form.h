// A multipart/form-data body, as the parts that its route takes.
#pragma once

#include "api/call.h"

// Notes the boundary that the request's Content-Type gives.
bool form_begin(Call *call, Error *error);

// Sets the request's parts, if it is a form. A NUL is written into the body after each.
bool form_split(Call *call, Error *error);
