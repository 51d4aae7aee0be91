#include "problems/xor/solver.h"

const Field PAIR_FIELDS[2] = {{"a", 0, UINT32_MAX}, {"b", 0, UINT32_MAX}};
