#include "reference.h"

void reference_xor(FILE *in, FILE *out) {
    unsigned a;
    unsigned b;
    while (fscanf(in, "%u %u", &a, &b) == 2)
        fprintf(out, "%u\n", a ^ b);
}
