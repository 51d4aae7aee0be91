// Builds a Java source whatever its file, its package and its main class are called.
#pragma once

#include "cli/stress/program.h"

bool java_prepare(Program *program);
