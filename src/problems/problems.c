#include "problems/problem.h"

#include "problems/accordion/accordion.h"
#include "problems/skyline/skyline.h"
#include "problems/xor/xor.h"

const Problem *const PROBLEMS[] = {&ACCORDION_PROBLEM, &SKYLINE_PROBLEM, &XOR_PROBLEM, NULL};
