// What the guard passes, cJSON parses into as many values as were counted, whole or a child at a
// time. What it refuses has a place.
#include "fuzz.h"

#include "codec/json/guard.h"
#include "codec/json/memory.h"
#include "codec/json/value.h"

#include <cjson/cJSON.h>

static size_t count_values(const cJSON *node) {
    size_t count = 1;
    for (const cJSON *child = node->child; child; child = child->next)
        count += count_values(child);
    return count;
}

static size_t count_walked(const JsonValue *value) {
    size_t count = 1;
    for (JsonValue child = json_first(value); child.node; json_advance(&child))
        count += count_walked(&child);
    return count;
}

// White space before the last byte makes the outermost container long.
static size_t count_as_long(Span input, Arena *arena) {
    Buffer padded = {.arena = arena};
    bool is_container = span_holds(span_of("]}"), span_end(input)[-1]);
    buffer_append(&padded, (Span){input.data, input.size - is_container});
    buffer_printf(&padded, "%3000s", span_end(input) - is_container);
    JsonValue root;
    REQUIRE(json_parse(buffer_span(&padded), SIZE_MAX, &root, &(Error){0}));
    return count_walked(&root);
}

void fuzz(Span input, Arena *arena) {
    Error error = {0};
    GuardedJson guarded;
    if (!json_guard(arena, input, SIZE_MAX, &guarded, &error)) {
        REQUIRE(error.code == ERROR_INVALID_JSON && error.place.line > 0);
        REQUIRE(utf8_is_valid(span_of(error.detail)));
        return;
    }
    json_use_arena(arena);
    const cJSON *root =
        cJSON_ParseWithLengthOpts(guarded.text.data, guarded.text.size + 1, NULL, true);
    REQUIRE(root && count_values(root) == guarded.value_count && utf8_is_valid(input));
    REQUIRE(count_as_long(input, arena) == guarded.value_count);
}
