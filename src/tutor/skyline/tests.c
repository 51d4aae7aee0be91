// The named tests of skyline.
#include "tutor/skyline/skyline.h"

static void add(Buffer *items, int32_t left, int32_t height, int32_t right) {
    Building building = {left, height, right};
    ITEMS_ADD(items, building);
}

static void make_twins(const char *text, Buffer *items) {
    for (int i = 0; i < 100; i++)
        add(items, 1, 1, 2);
}

// Adds each city that goes on from these `count` buildings. It stands beside the one before, and
// `free_x` is left of it.
static void add_cities_from(Building *city, size_t count, int32_t *free_x, Buffer *items) {
    enum { MAX_BUILDINGS = 3, LAST_X = 4, HEIGHTS = 2 };
    for (size_t i = 0; i < count; i++)
        add(items, *free_x + city[i].left, city[i].height, *free_x + city[i].right);

    *free_x += count > 0 ? LAST_X : 0;
    if (count == MAX_BUILDINGS)
        return;

    for (int32_t left = count > 0 ? city[count - 1].left : 1; left < LAST_X; left++) {
        for (int32_t right = left + 1; right <= LAST_X; right++) {
            for (int32_t height = 1; height <= HEIGHTS; height++) {
                city[count] = (Building){left, height, right};
                add_cities_from(city, count + 1, free_x, items);
            }
        }
    }
}

static void make_small_cities(const char *text, Buffer *items) {
    add_cities_from((Building[3]){0}, 0, &(int32_t){0}, items);
}

// Many buildings stand at once, so a heap or a tree of them gets deep.
static void make_crowded_cities(const char *text, Buffer *items) {
    enum { CITIES = 100, WIDTH = 24, TALLEST = 30 };
    Random random = {1};
    for (int32_t start = 1; start < CITIES * (WIDTH + 1); start += WIDTH + 1) {
        for (int32_t left = start; left < start + WIDTH; left++) {
            for (uint32_t count = random_below(&random, 3); count > 0; count--) {
                int32_t height = random_between(&random, 1, TALLEST);
                add(items, left, height, random_between(&random, left + 1, start + WIDTH));
            }
        }
    }
}

static void make_flat_row(const char *text, Buffer *items) {
    for (int32_t x = 1; x <= JUDGE_MAX_BUILDINGS; x++)
        add(items, x, 1, x + 1);
}

// Every height has four digits, so that the answer is also the longest in bytes.
static void make_comb(const char *text, Buffer *items) {
    add(items, 1, 1000, JUDGE_MAX_VALUE);
    for (int32_t x = 2; x < JUDGE_MAX_VALUE; x += 2)
        add(items, x, 1001, x + 1);
}

static void make_layers(const char *text, Buffer *items) {
    for (int32_t height = 1; height <= JUDGE_MAX_BUILDINGS; height++)
        add(items, 1, height, JUDGE_MAX_VALUE);
}

static void make_spaced_row(const char *text, Buffer *items) {
    for (int32_t i = 0; i < LEETCODE_MAX_BUILDINGS; i++)
        add(items, 2 * i, 1, 2 * i + 1);
}

static void make_pyramid(const char *text, Buffer *items) {
    for (int32_t i = 0; i < LEETCODE_MAX_BUILDINGS; i++)
        add(items, i, i + 1, 2 * LEETCODE_MAX_BUILDINGS - i);
}

// Cities from the generator share none of the habits of the tests that were written by hand.
static void make_random_city(const char *text, Buffer *items) {
    skyline_generate((Recipe){.seed = 1, .count = 9, .shape = SHAPE_RANDOM}, items);
}

static void make_city_of_ties(const char *text, Buffer *items) {
    skyline_generate((Recipe){.seed = 1, .count = 16, .shape = SHAPE_EDGE}, items);
}

const NamedTest SKYLINE_TESTS[] = {
    {"one-building", "One building.",
     "This often means that a building's three numbers are taken in the wrong order, that its roof "
     "covers its right edge, or that the last drop to 0 is missing.",
     .text = "1 2 4\n", .needs_own_run = true, .only_if.outputs = "1 4 ...|1 2 5 ...|1 2|1 2 4"},
    {"smallest-building", "One building, one unit wide and one unit high.",
     "This often means that a building one unit wide is lost, as when a loop over x starts or "
     "stops one place off, or that a height of 1 counts as ground.",
     .text = "1 1 2\n", .only_if.outputs = "|"},
    {"starts-after-one", "One building that does not start at x=1.",
     "This often means that the program assumes that the skyline starts at x=1. It starts at the "
     "first left edge.",
     .text = "2 1 3\n", .only_if = {.outputs = "0 ...|1 ...", .fails = "far-right"}},
    {"wide-gap", "Two buildings with wide ground between them.",
     "This often means that the drop to 0 is printed only at the very end, or that not every "
     "building is used.",
     .text = "1 1 3\n6 2 8\n", .only_if.outputs = "1 1 6 2 8 0|1 1 3 0|6 2 8 0"},
    {"gap-of-one", "Two buildings with one unit of ground between them.",
     "This often means that a building is painted up to and including its right edge, which fills "
     "the gap. It covers left <= x < right.",
     .text = "1 1 2\n3 1 4\n", .only_if.outputs = "1 1 4 0"},
    {"step-up", "A building that a taller one overlaps on the right.",
     "This often means that the end of a hidden roof is printed as a change of height.",
     .text = "1 1 3\n2 2 4\n", .only_if.outputs = "1 1 2 2 3 2 4 0|1 1 2 2 3 0 ..."},
    {"step-down", "A building that a lower one overlaps on the right.",
     "This often means that a later building overwrites a taller one, or that the lower one is "
     "forgotten while it is hidden.",
     .text = "1 2 3\n2 1 4\n", .needs_own_run = true, .only_if.outputs = "1 2 2 1 ...|1 2 3 0 ..."},
    {"hidden-building", "A building wholly inside a taller one.",
     "This often means that every edge is printed, or that the program stops at the right edge of "
     "the last building, which need not be the furthest.",
     .text = "1 2 4\n2 1 3\n", .needs_own_run = true,
     .only_if.outputs = "1 2|1 2 3 0|1 2 2 2 3 2 4 0"},
    {"tower-inside", "A tower that rises out of a wider building.",
     "This often means that the roof below is forgotten when the tower ends.",
     .text = "1 1 4\n2 2 3\n", .only_if.outputs = "1 1 2 2 3 0 ..."},
    {"touching-rising", "A taller building starts where a lower one ends.",
     "This often means that edges at one x are printed one by one. Apply them all, and then look "
     "at the height.",
     .text = "1 1 2\n2 2 3\n", .only_if.outputs = "1 1 2 0 2 ...|1 1 2 2 2 ..."},
    {"touching-falling", "A lower building starts where a taller one ends.",
     "This often means that the drop is printed before the next building has started. Apply all "
     "edges at one x, and then look at the height.",
     .text = "1 2 2\n2 1 3\n", .only_if.outputs = "1 2 2 0 2 ..."},
    {"touching-level", "Two buildings of one height, wall to wall.",
     "This often means that a point is printed where the height does not change, or that the end "
     "of one building removes every roof of its height.",
     .text = "1 1 2\n2 1 3\n", .only_if = {.outputs = "1 1 2 ...", .fails = "level-inside"}},
    {"overlapping-level", "Two buildings of one height that overlap.",
     "This often means that the end of one building removes every roof of its height, as a set "
     "does, and as multiset::erase(value) does.",
     .text = "1 1 3\n2 1 4\n", .only_if.outputs = "1 1 3 0 ..."},
    {"level-inside", "A building inside another of the same height.",
     "This often means that the later of two equal roofs replaces the earlier, though it ends "
     "first.",
     .text = "1 1 4\n2 1 3\n", .only_if.outputs = "1 1 3 0 ..."},
    {"shared-left-edge", "Two buildings with the same edges, the lower first.",
     "This often means that each building at one x prints a point of its own. Only the tallest "
     "counts.",
     .text = "1 1 2\n1 2 2\n", .only_if.outputs = "1 1 1 2 ..."},
    {"shared-left-taller-first", "Two buildings with one left edge, the taller first.",
     "This often means that only one building is kept for each left edge.",
     .text = "1 2 2\n1 1 3\n", .only_if.outputs = "1 1 3 0|1 2 2 0"},
    {"shared-right-edge", "Two buildings that end together.",
     "This often means that the lower roof is printed for an instant, between the two ends.",
     .text = "1 1 3\n2 2 3\n", .only_if.outputs = "1 1 2 2 3 1 3 0"},
    {"twins", "The same building twice.",
     "This often means that only one of two equal buildings is ever removed.",
     .text = "1 1 2\n1 1 2\n", .only_if.outputs = "1 1"},
    {"twins-then-gap", "The same building twice, then ground, then another.",
     "This often means that the second of two buildings that end together stays standing.",
     .text = "1 1 2\n1 1 2\n3 1 4\n", .only_if.outputs = "1 1|1 1 4 0"},
    {"shared-left-after-gap", "Ground, and then two buildings with one left edge.",
     "This often means that a shared left edge is handled only for the first building.",
     .text = "1 1 2\n3 1 4\n3 2 4\n", .only_if.outputs = "1 1 2 0 3 1 ..."},
    {"dip-above-another", "A dip one unit wide between two towers, with a roof below it.",
     "This often means that a building is painted up to and including its right edge, or that a "
     "dip is taken for ground.",
     .text = "1 1 4\n1 2 2\n3 2 4\n", .only_if.outputs = "1 2 4 0|1 2 2 0 3 2 4 0"},
    {"ended-unseen", "Three buildings end unseen behind a taller one.",
     "This often means that ended buildings are dropped one at a time, or only at their own right "
     "edge. Drop them in a loop.",
     .text = "1 4 6\n2 1 3\n2 2 4\n2 3 5\n", .only_if.outputs = "1 4 6 ..."},
    {"six-deep", "Six buildings overlap, and end from the tallest down.",
     "This often means that only the tallest few of the standing buildings are remembered.",
     .text = "1 6 7\n2 5 8\n3 4 9\n4 3 10\n5 2 11\n6 1 12\n",
     .only_if = {.outputs = "1 6 7 5 8 ...", .passes = "two-digits"}},
    {"two-digits", "Edges and heights on both sides of 10.",
     "This often means that numbers are compared or sorted as text, in which 10 comes before 9.",
     .text = "9 9 11\n10 10 12\n"},
    {"tallest", "A building of UVa's greatest height, 9999.",
     "This often means that heights are kept in too small a type, or index too small an array.",
     .text = "1 9999 2\n", .only_if.outputs = "..."},
    {"far-right", "A building that ends at UVa's greatest x, 9999.",
     "This often means that an array or a loop over x ends too soon. The drop at x=9999 must be "
     "printed too.",
     .text = "9998 1 9999\n", .only_if.outputs = "..."},
    {"starts-at-zero", "A building that starts at x=0.",
     "This often means that a loop starts at x=1, or that x=0 is used to mean \"none\".",
     .text = "0 1 1\n", .is_for_leetcode = true, .only_if.outputs = "..."},
    {"past-a-million", "A building that ends past x=1,000,000.",
     "This often means that an array has one element for each x. An edge can be as large as "
     "2^31 - 1, so work with the edges alone.",
     .text = "1 1 1000100\n", .is_for_leetcode = true,
     .only_if = {.outputs = "...", .fails = "greatest-edges"}},
    {"greatest-height", "A building of the greatest height, 2^31 - 1.",
     "This often means that a sum with a height overflows, or that this value is used to mean "
     "\"none\".",
     .text = "1 2147483647 2\n", .is_for_leetcode = true, .only_if.outputs = "..."},
    {"greatest-edges", "Two buildings that overlap, and end at the greatest x, 2^31 - 1.",
     "This often means that right + 1 or left + right overflows, or that this value is used to "
     "mean \"none\".",
     .text = "2147483644 2 2147483646\n2147483645 1 2147483647\n", .is_for_leetcode = true,
     .only_if.outputs = "..."},
    {"whole-range", "A building from x=0 to the greatest x, with a tower on it.",
     "This often means that a width or a sum of two edges overflows, or that the program visits "
     "every x.",
     .text = "0 1 2147483647\n1500000000 2 2000000000\n", .is_for_leetcode = true,
     .only_if.outputs = "..."},
    {"level-shared-left", "Two buildings of one height, with one left edge.",
     "This often means that equal edges are kept only once, as in a set or a map.",
     .text = "1 1 2\n1 1 3\n", .is_for_leetcode = true, .only_if.outputs = "1 1 2 0 ...|1 1"},
    {"level-shared-right", "Two buildings of one height, with one right edge.",
     "This often means that equal edges are kept only once, as in a set or a map.",
     .text = "1 1 3\n2 1 3\n", .is_for_leetcode = true, .only_if.outputs = "1 1"},
    {"twins-under-taller", "The same building twice, wholly inside a taller one.",
     "This often means that ended heights are marked in a set, which removes only one of two that "
     "are equal. Count them.",
     .text = "1 2 4\n2 1 3\n2 1 3\n", .is_for_leetcode = true, .only_if.outputs = "1 2 4 1 ..."},
    {"touching-great-heights",
     "Two buildings wall to wall, whose heights add up to more than 2^31.",
     "This often means that a sum or a difference of heights overflows, as when a comparison "
     "returns a - b. Compare with < in its place.",
     .text = "1 2000000000 2\n2 1500000000 3\n", .is_for_leetcode = true},
    {"many-twins", "The same building 100 times.",
     "This often means that a comparison for a sort says that a value comes before its equal, as "
     "<= does. Use < in its place.",
     .make = make_twins, .is_large = true},
    {"most-buildings", "The most buildings that UVa allows, 5,000, in one flat row.",
     "This often means that an array is too small for 5,000 buildings, or for their 10,000 edges.",
     .make = make_flat_row, .is_large = true},
    {"longest-answer", "A change of height at every x from 1 to 9999.",
     "This often means that the list or the string that gathers the output is too small. It needs "
     "9,999 points, or about 100,000 characters.",
     .make = make_comb, .is_large = true},
    {"every-small-city",
     "All 832 cities of up to three buildings, on four x and two heights, side by side.",
     "This often means that buildings with equal edges or heights go wrong in one of their orders.",
     .make = make_small_cities, .is_large = true},
    {"crowded-cities",
     "100 cities side by side, each of about 24 buildings that overlap at random.",
     "This often means that a heap, a merge or a list of segments goes wrong only when it holds "
     "many buildings.",
     .make = make_crowded_cities, .is_large = true},
    {"slowest-painting", "5,000 buildings as wide as the city, each taller than the last.",
     "This often means that the program visits every x of every building, 50 million steps in all. "
     "A sweep over the edges needs far fewer.",
     .make = make_layers, .only_if.is_about_time = true, .is_large = true},
    {"ten-thousand", "LeetCode's most buildings, 10,000, with ground between them.",
     "This often means that an array is too small for 10,000 buildings, or for their 20,000 "
     "points.",
     .make = make_spaced_row, .is_large = true, .is_for_leetcode = true},
    {"all-overlapping", "10,000 buildings that all overlap, and are all seen.",
     "This often means that the program looks at every building for each edge, 200 million steps "
     "in all. A heap or a sorted set needs far fewer.",
     .make = make_pyramid, .only_if.is_about_time = true, .is_large = true,
     .is_for_leetcode = true},
    {"furthest-edge",
     "The building that ends furthest right is not the first, the last, the tallest or the widest.",
     "This often means that the end of the city is taken from one building, such as the last. The "
     "city ends at the largest right edge of them all.",
     .text = "1 3 70\n10 9 20\n45 5 100\n50 7 55\n52 1 75\n58 8 62\n60 2 65\n",
     .is_kept_out_of_exam = true, .only_if.outputs = "1 3 10 9 20 3 45 5 50 7 55 5 58 8 62 5"},
    {"random-city", "Nine buildings at random.",
     "This often means that something which is worked out from the whole input is wrong, such as "
     "the number of buildings, or where the city starts or ends.",
     .make = make_random_city, .is_kept_out_of_exam = true, .only_if.outputs = ""},
    {"city-of-ties", "16 generated buildings, many with equal edges or heights.",
     "This often means that a tie goes wrong only after other buildings, or only at the end of the "
     "input.",
     .make = make_city_of_ties, .is_kept_out_of_exam = true, .only_if.outputs = ""},
    {0},
};
