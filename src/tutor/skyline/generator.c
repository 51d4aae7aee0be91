// Generated skyline inputs. Their bytes are frozen: see Recipe.
//
// An edge input is a row of scenes. A scene is a few buildings drawn on a tiny grid, where ties are
// the rule, and then given real coordinates and heights that keep every tie.
#include "tutor/skyline/skyline.h"

enum {
    MAX_SCENE = 10,
    GRID_WIDTH = 16,
    GRID_HEIGHT = MAX_SCENE,
    SHORT_STEP = 9,
    LONG_STEP = 600,
    ROOMY_COUNT = 500, // more buildings than this are packed tightly, to fit the judge's range
    WIDEST = JUDGE_MAX_VALUE - JUDGE_MIN_VALUE,
};

typedef struct {
    Building buildings[MAX_SCENE]; // ended by a height of 0, unless full
} Scene;

static const Scene SCENES[] = {
    {{{0, 1, 1}}},                       // one unit wide
    {{{0, 1, 1}, {1, 1, 2}}},            // touching, level
    {{{0, 1, 2}, {0, 2, 1}}},            // one left edge, the lower first
    {{{0, 3, 3}, {1, 2, 4}, {2, 1, 5}}}, // stairs down
    {{{0, 1, 1}, {2, 1, 3}}},            // a gap of one
    {{{0, 1, 3}, {1, 2, 3}, {2, 3, 3}}}, // one right edge, rising
    {{{0, 1, 2}, {1, 1, 3}}},            // overlapping, level
    {{{0, 2, 1}, {1, 1, 2}}},            // touching, falling
    {{{0, 3, 5}, {1, 2, 2}, {3, 1, 4}}}, // two that end unseen
    {{{0, 2, 1}, {0, 1, 2}}},            // one left edge, the higher first
    {{{0, 1, 4}, {1, 2, 2}, {2, 2, 3}}}, // touching, above a third
    {{{0, 1, 1}, {0, 1, 1}}},            // twins
    {{{0, 1, 1}, {1, 2, 2}}},            // touching, rising
    {{{0, 1, 5}, {1, 2, 4}, {2, 3, 3}}}, // a pyramid
    {{{0, 1, 3}, {1, 1, 2}}},            // one inside its equal
    {{{0, 3, 4}, {1, 2, 3}, {2, 1, 5}}}, // the lowest outlasts a hidden one
    {{{0, 1, 1}, {0, 2, 2}, {0, 3, 3}}}, // one left edge, three times
    {{{0, 1, 5}, {1, 2, 2}, {3, 2, 4}}}, // a gap of one, above a third
    {{{0, 3, 3}, {1, 2, 3}, {2, 1, 3}}}, // one right edge, falling
    {{{0, 2, 2}, {1, 1, 2}, {2, 1, 3}}}, // a hidden one ends where its equal starts
    {{{0, 1, 3}, {1, 2, 4}, {2, 3, 5}}}, // stairs up
    {{{0, 2, 1}, {0, 3, 1}, {0, 1, 1}}}, // one width, the highest in the middle
    {{{0, 3, 3}, {1, 1, 5}, {2, 2, 4}}}, // two emerge, the later first
    {{{0, 1, 1}, {1, 1, 2}, {2, 1, 3}}}, // a level terrace
    {{{0, 3, 2}, {1, 2, 3}, {2, 1, 4}}}, // one starts below a drop
    {{{0, 1, 3}, {1, 1, 5}, {2, 2, 4}}}, // of two equals, one ends under cover
    {{{0, 1, 3}, {1, 2, 2}, {1, 2, 2}}}, // twins, above a third
    {{{0, 1, 1}, {0, 1, 3}, {0, 1, 2}}}, // one left edge and height, the widest in the middle
};

// Many programs go wrong only after the last building, so the row closes with one of these.
static const Scene ENDINGS[] = {
    {{{0, 1, 3}, {1, 2, 2}}},            // the last is not the rightmost
    {{{0, 1, 1}, {2, 1, 3}}},            // the last is one unit wide, and alone
    {{{0, 2, 2}, {1, 1, 2}}},            // the last is hidden, and ends with its cover
    {{{0, 1, 1}, {1, 1, 2}}},            // the last only lengthens a roof
    {{{0, 1, 4}, {1, 3, 2}, {1, 2, 3}}}, // all the drops come after the last
    {{{0, 1, 1}, {0, 2, 1}}},            // the last shares both its edges
    {{{0, 2, 3}, {1, 1, 2}}},            // the last is hidden, and ends first
};

// Values just past which a narrow type or a comparison of strings goes wrong.
static const int32_t BOUNDARIES[] = {9, 99, 127, 255, 999, 8191};

static uint32_t scene_size(const Scene *scene) {
    uint32_t size = 0;
    while (size < MAX_SCENE && scene->buildings[size].height > 0)
        size++;
    return size;
}

// Ties of every kind at once.
static Scene crowded_scene(Random *random) {
    Scene scene;
    int32_t width = random_between(random, 4, 9);
    for (size_t i = 0; i < MAX_SCENE; i++) {
        Building *building = &scene.buildings[i];
        building->left = random_between(random, 0, width - 1);
        building->right = random_between(random, building->left + 1, width);
        // The wide ones are mostly low, or they would hide the rest.
        bool wide = building->right - building->left > 2 && !random_one_in(random, 4);
        building->height = random_between(random, 1, wide ? 3 : 5);
    }
    return scene;
}

// All stand at once, having come in any order, and most then show in turn: a test of the heap.
static Scene tangled_scene(Random *random) {
    Scene scene;
    uint8_t levels[MAX_SCENE];
    random_order(random, levels, MAX_SCENE);
    for (int32_t i = 0; i < MAX_SCENE; i++) {
        int32_t early = random_one_in(random, 4) ? random_between(random, 0, 2) : 0;
        scene.buildings[i] = (Building){i / 2, levels[i] + 1, GRID_WIDTH - levels[i] - early};
    }
    return scene;
}

// Real heights for the grid's levels 1 to `top`, in rising order.
static void choose_heights(Random *random, int32_t top, int32_t heights[GRID_HEIGHT + 1]) {
    int32_t band = JUDGE_MAX_VALUE / top;
    int32_t boundary = BOUNDARIES[random_below(random, COUNT_OF(BOUNDARIES))];
    uint32_t style = random_below(random, 6);

    for (int32_t level = 1; level <= top; level++) {
        int32_t anywhere = random_between(random, (level - 1) * band + 1, level * band);
        const int32_t styles[] = {
            level,
            JUDGE_MAX_VALUE - top + level,
            boundary + level - (top > 1),
            anywhere,
            level == top ? JUDGE_MAX_VALUE
            : level == 1 ? JUDGE_MIN_VALUE
                         : anywhere,
            9 * level * level * level, // of different lengths
        };
        heights[level] = styles[style];
    }
}

// The row of scenes so far. It starts at x=0 and is moved into the judge's range at the end.
typedef struct {
    Building *buildings;
    uint32_t count;
    int32_t longest_step;
    int32_t cursor;
    int32_t width;
} Row;

// Adds as much of the scene as brings the row to `limit` buildings.
static void add_scene(Row *row, const Scene *scene, uint32_t limit, Random *random) {
    int32_t step =
        random_one_in(random, scene_size(scene) == MAX_SCENE ? 2 : 4) ? row->longest_step : 1;
    int32_t xs[GRID_WIDTH + 1] = {row->cursor + GRID_WIDTH * step > WIDEST ? 0 : row->cursor};
    for (size_t i = 1; i <= GRID_WIDTH; i++)
        xs[i] = xs[i - 1] + random_between(random, 1, step);

    uint32_t size = scene_size(scene) < limit - row->count ? scene_size(scene) : limit - row->count;
    const Building *past_last = scene->buildings + size;
    int32_t top = 1;
    int32_t end = 0;
    for (const Building *cell = scene->buildings; cell < past_last; cell++) {
        top = cell->height > top ? cell->height : top;
        end = xs[cell->right] > end ? xs[cell->right] : end;
    }

    int32_t heights[GRID_HEIGHT + 1] = {0};
    choose_heights(random, top, heights);
    for (const Building *cell = scene->buildings; cell < past_last; cell++)
        row->buildings[row->count++] =
            (Building){xs[cell->left], heights[cell->height], xs[cell->right]};
    row->width = end > row->width ? end : row->width;
    row->cursor = end + random_between(random, 0, step + 1);
}

// Puts the row at the low end of the range, at the high end, across a boundary, or at both ends by
// stretching it at one place.
static void move_into_range(Row *row, Random *random) {
    int32_t slack = WIDEST - row->width;
    int32_t across = BOUNDARIES[random_below(random, COUNT_OF(BOUNDARIES))] - row->width / 2;
    int32_t inside = random_between(random, 1, row->width);
    const struct {
        int32_t from; // every x from here on moves
        int32_t by;
    } moves[] = {{0, 0},          {0, slack},
                 {inside, slack}, {inside, slack},
                 {inside, slack}, {0, across >= 0 && across <= slack ? across : slack / 2}};
    size_t move = random_below(random, COUNT_OF(moves));

    for (Building *building = row->buildings; building < row->buildings + row->count; building++) {
        building->left +=
            JUDGE_MIN_VALUE + (building->left >= moves[move].from ? moves[move].by : 0);
        building->right +=
            JUDGE_MIN_VALUE + (building->right >= moves[move].from ? moves[move].by : 0);
    }
}

static Scene large_scene(bool tangled, Random *random) {
    return tangled ? tangled_scene(random) : crowded_scene(random);
}

static void add_large_scenes(Row *row, Recipe recipe, Random *random) {
    if (recipe.count <= MAX_SCENE)
        row->longest_step = LONG_STEP;
    for (bool tangled = recipe.seed % 8 == 0; row->count < recipe.count; tangled = !tangled) {
        Scene scene = large_scene(tangled, random);
        add_scene(row, &scene, recipe.count, random);
    }
}

// Seeds take turns through the tables, two scenes apart, so that twenty seeds of ten buildings show
// every scene and every ending whole. A row of up to three buildings has no room for an ending.
static void add_listed_scenes(Row *row, Recipe recipe, Random *random) {
    uint64_t round = recipe.seed - recipe.seed / 4;
    const Scene *ending = &ENDINGS[round % COUNT_OF(ENDINGS)];
    uint32_t before_ending = recipe.count - (recipe.count > 3 ? scene_size(ending) : 0);

    for (uint64_t turn = 2 * round + recipe.count; row->count < before_ending; turn++) {
        bool large = row->count >= MAX_SCENE && random_one_in(random, 8);
        Scene scene = large ? large_scene(turn % 2, random) : SCENES[turn % COUNT_OF(SCENES)];
        add_scene(row, &scene, before_ending, random);
    }
    if (row->count < recipe.count)
        add_scene(row, ending, recipe.count, random);
}

static void draw_edge(Recipe recipe, Random *random, Building *buildings) {
    Row row = {buildings, .longest_step = recipe.count > ROOMY_COUNT ? 1 : SHORT_STEP};
    (recipe.seed % 4 == 0 ? add_large_scenes : add_listed_scenes)(&row, recipe, random);
    move_into_range(&row, random);
}

static void draw_random(Recipe recipe, Random *random, Building *buildings) {
    for (Building *building = buildings; building < buildings + recipe.count; building++) {
        building->left = random_between(random, JUDGE_MIN_VALUE, JUDGE_MAX_VALUE - 1);
        building->right = random_between(random, building->left + 1, JUDGE_MAX_VALUE);
        building->height = random_between(random, JUDGE_MIN_VALUE, JUDGE_MAX_VALUE);
    }
}

// Nearly full width, and each higher than the last: every building repaints every column, and all
// stand at once in a program's heap.
static void draw_worst(Recipe recipe, Random *random, Building *buildings) {
    int32_t first_height = random_between(random, 1, JUDGE_MAX_VALUE - JUDGE_MAX_BUILDINGS);
    for (int32_t i = 0; i < (int32_t)recipe.count; i++)
        buildings[i] =
            (Building){JUDGE_MIN_VALUE + i / 10, first_height + i, JUDGE_MAX_VALUE - i / 10};
}

void skyline_generate(Recipe recipe, Buffer *items) {
    static void (*const DRAW[])(Recipe, Random *, Building *) = {
        [SHAPE_EDGE] = draw_edge, [SHAPE_RANDOM] = draw_random, [SHAPE_WORST] = draw_worst};
    size_t count = recipe.count;
    Building *drawn = arena_alloc(items->arena, 2 * count * sizeof *drawn);
    Building *sorted = buffer_push(items, count * sizeof *sorted);
    if (!drawn || !sorted)
        return;

    Random random = recipe_random(recipe);
    DRAW[recipe.shape](recipe, &random, drawn);
    buildings_sort(drawn, count, sorted, drawn + count);
}
