// Keeps a height for every coordinate.
#include "reference.h"

enum { WIDTH = 10000 };

void reference_skyline(FILE *in, FILE *out) {
    int heights[WIDTH] = {0};
    int left;
    int height;
    int right;
    while (fscanf(in, "%d %d %d", &left, &height, &right) == 3)
        for (int x = left; x < right; x++)
            if (heights[x] < height)
                heights[x] = height;

    const char *separator = "";
    for (int x = 1; x < WIDTH; x++) {
        if (heights[x] != heights[x - 1]) {
            fprintf(out, "%s%d %d", separator, x, heights[x]);
            separator = " ";
        }
    }
    fprintf(out, "\n");
}
