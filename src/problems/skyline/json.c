// Skyline as JSON: {"buildings":[...]} in, {"skyline":[...]} out.
#include "problems/skyline/skyline.h"

static bool read_object(const JsonValue *object, int64_t *values, Error *error) {
    static const char *const NAMES[] = {"left", "height", "right"};
    JsonValue fields[BUILDING_FIELD_COUNT];
    if (!json_fields(object, NAMES, BUILDING_FIELD_COUNT, fields, error))
        return false;

    for (size_t i = 0; i < BUILDING_FIELD_COUNT; i++)
        if (!json_read_integer(&fields[i], &BUILDING_FIELDS[i], &values[i], error))
            return false;
    return true;
}

static bool read_triple(const JsonValue *triple, const ColumnOrder *order, int64_t *values,
                        Error *error) {
    if (!json_is_array(triple))
        return json_refuse_type(triple,
                                "an array of three numbers, or an object with \"left\", "
                                "\"height\" and \"right\"",
                                error);

    size_t length = json_length(triple);
    if (length != BUILDING_FIELD_COUNT) {
        json_point_at(triple, error);
        return FAIL(error, ERROR_INVALID_FIELD,
                    "The array at %s has %zu value%s; a building has three numbers.",
                    error->pointer, length, length == 1 ? "" : "s");
    }

    for (JsonValue item = json_first(triple); item.node; json_advance(&item)) {
        size_t field = order->field_in[item.index];
        if (!json_read_integer(&item, &BUILDING_FIELDS[field], &values[field], error))
            return false;
    }
    return true;
}

static bool read_building(const JsonValue *value, const ColumnOrder *order, Building *building,
                          Error *error) {
    int64_t values[BUILDING_FIELD_COUNT] = {0};
    bool is_read = json_is_object(value) ? read_object(value, values, error)
                                         : read_triple(value, order, values, error);
    if (!is_read)
        return false;

    if (!building_make(values, building, error))
        return json_point_at(value, error);
    return true;
}

// An object names its values, so only triples matter here.
static void suggest_orders(const JsonValue *list, ColumnOrder order, Error *error) {
    OrderSet fitting = EVERY_ORDER;
    Error ignored;
    int64_t values[BUILDING_FIELD_COUNT] = {0};

    for (JsonValue item = json_first(list); item.node; json_advance(&item)) {
        if (json_is_object(&item))
            continue;
        if (!read_triple(&item, &order, values, &ignored))
            break;
        fitting &= orders_fitting(values, order);
    }

    orders_suggest(fitting, error);
}

bool skyline_read_json(Context *context, const JsonValue *value, void *one_case) {
    static const char *const NAMES[] = {"buildings"};
    JsonValue list;
    if (!json_fields(value, NAMES, 1, &list, context->error))
        return false;

    if (!json_is_array(&list))
        return json_refuse_type(&list, "an array of buildings", context->error);

    size_t count = json_length(&list);
    Building *buildings = arena_alloc(context->arena, count * sizeof *buildings);
    if (!buildings)
        return false;

    ColumnOrder order = skyline_order(context);
    for (JsonValue item = json_first(&list); item.node; json_advance(&item)) {
        if (read_building(&item, &order, &buildings[item.index], context->error))
            continue;

        bool is_reversed = context->error->code == ERROR_REVERSED_BUILDING;
        if (is_reversed && json_is_array(&item) && !is_leetcode(context))
            suggest_orders(&list, order, context->error);
        return false;
    }

    *(City *)one_case = (City){.buildings = buildings, .count = count};
    return context->arena->failure == ARENA_OK;
}

// Formatted here, since three nodes for every point would cost far more than solving does.
static Json *points_json(Arena *arena, Outline outline) {
    Buffer text = {.arena = arena};
    buffer_append_text(&text, "[");

    for (size_t i = 0; i < outline.count; i++) {
        if (i > 0)
            buffer_append_text(&text, ",");
        buffer_append_text(&text, "{\"x\":");
        buffer_append_integer(&text, outline.points[i].x, ',');
        buffer_append_text(&text, "\"height\":");
        buffer_append_integer(&text, outline.points[i].height, '}');
    }

    buffer_append_text(&text, "]");
    return json_raw(&text);
}

static Json *building_json(const Building *building) {
    Json *object = json_object();
    json_set(object, "left", json_integer(building->left));
    json_set(object, "height", json_integer(building->height));
    json_set(object, "right", json_integer(building->right));
    return object;
}

static Json *roof_json(const City *city, const VisibleRoof *roof) {
    Json *object = json_object();
    json_set(object, "left", json_integer(roof->left));
    json_set(object, "right", json_integer(roof->right));
    json_set(object, "height", json_integer(city->buildings[roof->building].height));
    json_set(object, "building", json_integer((int64_t)roof->building));
    return object;
}

static Json *explain(Arena *arena, const City *city) {
    VisibleRoofs roofs = roofs_find(arena, city->buildings, city->count);

    Json *explanation = json_object();
    Json *list = json_set(explanation, "buildings", json_array());
    for (size_t i = 0; i < city->count; i++)
        json_push(list, building_json(&city->buildings[i]));

    list = json_set(explanation, "roofs", json_array());
    for (size_t i = 0; i < roofs.count; i++)
        json_push(list, roof_json(city, &roofs.items[i]));

    return explanation;
}

static Json *answer_city(Context *context, const City *city) {
    Outline outline = skyline_solve(context->arena, city->buildings, city->count);

    Json *answer = json_object();
    json_set(answer, "skyline", points_json(context->arena, outline));
    outline_free(context->arena, outline);

    if (context->explain)
        json_set(answer, "explain", explain(context->arena, city));
    return answer;
}

void skyline_answer_json(Context *context, const void *cases, size_t count, Json **answers) {
    const City *cities = cases;
    for (size_t i = 0; i < count; i++)
        answers[i] = answer_city(context, &cities[i]);
}
