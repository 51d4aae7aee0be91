// Paints each building up to and including its right edge, and mends that only when printing.
#include <algorithm>
#include <cstdio>

int heights[10001];

int main() {
    for (int left, height, right; std::scanf("%d %d %d", &left, &height, &right) == 3;)
        for (int x = left; x <= right; x++)
            heights[x] = std::max(heights[x], height);
    const char *gap = "";
    for (int x = 1; x <= 10000; x++) {
        if (heights[x] != heights[x - 1]) {
            std::printf("%s%d %d", gap, heights[x] > heights[x - 1] ? x : x - 1, heights[x]);
            gap = " ";
        }
    }
    std::puts("");
}
