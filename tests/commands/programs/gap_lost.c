// A wrong skyline program, which is also valid C++. It paints each building up to and including its
// right edge, and corrects that only when it prints.
#include <stdio.h>

static int heights[10001];

int main(void) {
    for (int left, height, right; scanf("%d %d %d", &left, &height, &right) == 3;)
        for (int x = left; x <= right; x++)
            heights[x] = height > heights[x] ? height : heights[x];
    const char *gap = "";
    for (int x = 1; x <= 10000; x++) {
        if (heights[x] != heights[x - 1]) {
            printf("%s%d %d", gap, heights[x] > heights[x - 1] ? x : x - 1, heights[x]);
            gap = " ";
        }
    }
    puts("");
    return 0;
}
