// A right xor program.
#include <stdio.h>

int main(void) {
    for (unsigned a, b; scanf("%u %u", &a, &b) == 2;)
        printf("%u\n", a ^ b);
    return 0;
}
