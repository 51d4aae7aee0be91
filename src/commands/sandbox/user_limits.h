// ulimit can give a program less memory or stack than a judge does. A crash that follows from such
// a limit is the machine's failure, and says nothing of the program.
#pragma once

#include "commands/sandbox/run.h"

// For a run that failed. If a limit may be the reason, the step fails, and names that limit.
MUST_CHECK bool user_limits_are_blameless(Runner *runner, Arena *arena, Launch launch, Span input,
                                          const Run *failed);
