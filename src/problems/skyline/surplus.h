// The mistakes in which an output is the right skyline with points to spare. Each is a `fits`.
#pragma once

#include "problems/context.h"

bool fits_leading_ground(Context *context, const void *city, size_t count, Span output);
bool fits_two_at_one_x(Context *context, const void *city, size_t count, Span output);
bool fits_needless_point(Context *context, const void *city, size_t count, Span output);
