// Numbers that stand for a text.
#pragma once

#include "base/text.h"

// As a zip has it.
uint32_t crc32_of(Span bytes);

// Two texts with one hash are the same, unless someone has worked to make them differ.
uint64_t hash_of(Span bytes);
