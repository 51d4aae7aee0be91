// The xor problem. A case is a Pair.
#pragma once

#include "problems/problem.h"
#include "problems/xor/solver.h"

extern const Problem XOR_PROBLEM;
