#include "unit.h"

#include "problems/skyline/solver.h"
#include "reference/reference.h"

enum { MAX_BUILDINGS = 300 };

// Unsorted and full of ties, with buildings of no width or height among them.
static size_t draw_city(Random *random, Building *buildings) {
    size_t count = 1 + random_below(random, random_one_in(random, 4) ? MAX_BUILDINGS : 12);
    int32_t width = random_between(random, 2, random_one_in(random, 2) ? 12 : 4000);
    int32_t tallest = random_between(random, 1, random_one_in(random, 2) ? 4 : 9999);
    for (Building *building = buildings; building < buildings + count; building++) {
        building->left = random_between(random, 1, width);
        building->right = building->left + random_between(random, 0, width);
        building->height = random_between(random, 0, tallest);
    }
    return count;
}

static void generated_inputs_match_the_reference(void **state) {
    assert_generated_match_reference("skyline", reference_skyline, 40, 150);
}

static void crowded_unsorted_inputs_match_the_reference(void **state) {
    Random random = {105};
    for (int round = 0; round < 1500; round++) {
        Building buildings[MAX_BUILDINGS];
        char input[MAX_BUILDINGS * 16];
        size_t count = draw_city(&random, buildings);
        size_t size = 0;
        for (size_t i = 0; i < count; i++)
            size += (size_t)snprintf(input + size, sizeof input - size, "%d %d %d\n",
                                     buildings[i].left, buildings[i].height, buildings[i].right);
        assert_same_as_reference("/skyline/text", reference_skyline, input);
    }
}

// Keeps order, and takes 1 to the least coordinate and 8000 to nearly the greatest.
static int32_t stretch(int32_t x) {
    return (int32_t)(INT32_MIN + (int64_t)(x - 1) * 536938);
}

static void stretching_over_32_bits_stretches_the_outline(void **state) {
    Random random = {218};
    Arena arena;
    arena_init(&arena, &client_service()->budget);
    for (int round = 0; round < 500; round++, arena_reset(&arena)) {
        Building buildings[MAX_BUILDINGS];
        size_t count = draw_city(&random, buildings);
        Outline narrow;
        Outline wide;
        narrow = skyline_solve(&arena, buildings, count);
        for (Building *building = buildings; building < buildings + count; building++)
            *building =
                (Building){stretch(building->left), building->height, stretch(building->right)};
        wide = skyline_solve(&arena, buildings, count);
        assert_int_equal(wide.count, narrow.count);
        for (size_t i = 0; i < wide.count; i++) {
            assert_int_equal(wide.points[i].x, stretch(narrow.points[i].x));
            assert_int_equal(wide.points[i].height, narrow.points[i].height);
        }
    }
}

static void the_extremes_of_the_range_are_exact(void **state) {
    assert_string_equal(
        post("/skyline/text", "2147483646 2147483647 2147483647\n-2147483648 1 2147483647\n"),
        "-2147483648 1 2147483646 2147483647 2147483647 0\n");
}

static ptrdiff_t tallest_at(const Building *buildings, size_t count, int32_t x) {
    ptrdiff_t owner = -1;
    for (ptrdiff_t i = (ptrdiff_t)count - 1; i >= 0; i--)
        if (buildings[i].left <= x && x < buildings[i].right && buildings[i].height > 0 &&
            (owner < 0 || buildings[i].height >= buildings[owner].height))
            owner = i;
    return owner;
}

static ptrdiff_t roof_at(VisibleRoofs roofs, int32_t x) {
    for (size_t i = 0; i < roofs.count; i++)
        if (roofs.items[i].left <= x && x < roofs.items[i].right)
            return (ptrdiff_t)roofs.items[i].building;
    return -1;
}

static void each_roof_belongs_to_the_first_tallest_building(void **state) {
    Random random = {1933};
    Arena arena;
    arena_init(&arena, &client_service()->budget);
    for (int round = 0; round < 500; round++, arena_reset(&arena)) {
        Building buildings[MAX_BUILDINGS];
        size_t count = draw_city(&random, buildings);
        VisibleRoofs roofs;
        roofs = roofs_find(&arena, buildings, count);
        for (size_t i = 0; i < 2 * count; i++) {
            int32_t edge = i % 2 ? buildings[i / 2].left : buildings[i / 2].right;
            assert_int_equal(roof_at(roofs, edge), tallest_at(buildings, count, edge));
            assert_int_equal(roof_at(roofs, edge - 1), tallest_at(buildings, count, edge - 1));
        }
        for (const VisibleRoof *roof = roofs.items + 1; roof < roofs.items + roofs.count; roof++)
            assert_true(roof[-1].right < roof->left ||
                        (roof[-1].right == roof->left && roof[-1].building != roof->building));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_inputs_match_the_reference),
        cmocka_unit_test(crowded_unsorted_inputs_match_the_reference),
        cmocka_unit_test(stretching_over_32_bits_stretches_the_outline),
        cmocka_unit_test(the_extremes_of_the_range_are_exact),
        cmocka_unit_test(each_roof_belongs_to_the_first_tallest_building),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
