// Usage: solver_race random|narrow|nested|staircase
// Solves a million buildings both ways, checks that they agree, and prints both times in seconds.
#include "multiset.h"

#include "base/clock.h"
#include "base/random.h"
#include "problems/skyline/solver.h"

#include <stdio.h>

enum { COUNT = 1000000, RANGE = 1000000000 };

static Building buildings[COUNT];
static int32_t their_points[4 * COUNT];

static Building draw(const char *shape, Random *random, int32_t i) {
    if (strcmp(shape, "nested") == 0)
        return (Building){i + 1, i + 1, 2 * COUNT - i};
    if (strcmp(shape, "staircase") == 0) // falling, and all standing at once
        return (Building){i + 1, COUNT - i, COUNT + i + 1};
    int32_t left = random_between(random, 1, RANGE - 1);
    int32_t height = random_between(random, 1, RANGE);
    int32_t widest = strcmp(shape, "narrow") == 0 ? 2 * RANGE / COUNT : RANGE - left;
    return (Building){left, height, left + random_between(random, 1, widest)};
}

int main(int argc, char **argv) {
    if (argc != 2)
        return 2;
    Random random = {105};
    for (int32_t i = 0; i < COUNT; i++)
        buildings[i] = draw(argv[1], &random, i);
    Budget budget = {.limit = SIZE_MAX};
    Arena arena;
    arena_init(&arena, &budget);

    int64_t start = clock_now();
    Outline outline = skyline_solve(&arena, buildings, COUNT);
    int64_t middle = clock_now();
    size_t their_count = multiset_skyline((const int32_t *)buildings, COUNT, their_points);
    printf("%f %f\n", (double)(middle - start) / SECOND, (double)(clock_now() - middle) / SECOND);
    return their_count != outline.count ||
           memcmp(their_points, outline.points, their_count * sizeof(Point)) != 0;
}
