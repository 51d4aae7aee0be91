// The usual accepted programs: plain, obviously right, and sharing no code with src/. They are the
// tests' oracles and the benchmark's baselines. Each reads a valid judge input.
#pragma once

#include <stdio.h>

void reference_accordion(FILE *in, FILE *out);
void reference_skyline(FILE *in, FILE *out);
void reference_xor(FILE *in, FILE *out);
