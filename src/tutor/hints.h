// The last guess of a diagnosis: the hint of a named test that the program fails.
#pragma once

#include "tutor/diagnosis.h"

// A hint is given only if it is about the failure's own input, and no output contradicts it.
Cause guess_by_hint(Context *context, const Evidence *evidence);
