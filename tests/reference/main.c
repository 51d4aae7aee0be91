// Usage: reference accordion|skyline|xor < input
#include "reference.h"

#include <string.h>

int main(int argc, char **argv) {
    const char *problem = argc == 2 ? argv[1] : "";
    if (strcmp(problem, "accordion") == 0)
        reference_accordion(stdin, stdout);
    else if (strcmp(problem, "skyline") == 0)
        reference_skyline(stdin, stdout);
    else if (strcmp(problem, "xor") == 0)
        reference_xor(stdin, stdout);
    else
        return 2;
    return 0;
}
