// What the guard passes, cJSON parses into as many values as were counted. What it refuses has a
// place.
#include "fuzz.h"

#include "codec/json/guard.h"
#include "codec/json/memory.h"

#include <cjson/cJSON.h>

static size_t count_values(const cJSON *node) {
    size_t count = 1;
    for (const cJSON *child = node->child; child; child = child->next)
        count += count_values(child);
    return count;
}

void fuzz(Span input, Arena *arena) {
    Fault fault = {0};
    GuardedJson guarded;
    if (!json_guard(arena, input, SIZE_MAX, &guarded, &fault)) {
        REQUIRE(fault.code == FAULT_INVALID_JSON && fault.place.line > 0);
        REQUIRE(utf8_is_valid(span_of(fault.detail)));
        return;
    }
    json_use_arena(arena);
    const cJSON *root =
        cJSON_ParseWithLengthOpts(guarded.text.data, guarded.text.size + 1, NULL, true);
    REQUIRE(root && count_values(root) == guarded.value_count && utf8_is_valid(input));
}
