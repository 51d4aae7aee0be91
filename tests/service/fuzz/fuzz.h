// What the libFuzzer harnesses share. Each defines fuzz(), and aborts when a promise is broken.
#pragma once

#include "base/utf8.h"
#include "support/client.h"

#include <stdlib.h>

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

// A NUL follows the input, and nothing else: a read past it is caught.
void fuzz(Span input, Arena *arena);
