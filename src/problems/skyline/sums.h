// Finds a table's row of sums, which would otherwise be read as one more building.
#pragma once

#include "problems/skyline/skyline.h"

// Refuses the first of the `suspects` that holds the sums of two or more rows directly above it.
// They are indexes of buildings, as size_t, in rising order. It takes linear time.
MUST_CHECK bool city_check_sums(Context *context, City city, Items suspects);
