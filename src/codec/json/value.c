#include "codec/json/value.h"

#include "codec/json/guard.h"
#include "codec/json/memory.h"

#include <cjson/cJSON.h>

enum {
    MAX_SHORT = 2048, // bytes of text that are parsed whole
    // The densest text, "0,0,0", needs a node and a scratch string for every two bytes.
    SCRATCH_SIZE = (MAX_SHORT / 2 + 1) * (sizeof(cJSON) + 16),
};

static const cJSON LONG_ARRAY = {.type = cJSON_Array};
static const cJSON LONG_OBJECT = {.type = cJSON_Object};

// The text has passed the guard, so these scans need no checks, and only a want of memory stops
// cJSON.

static const char *skip_to_value(const char *at) {
    while (*at <= ' ' || *at == ',' || *at == ':')
        at++;
    return at;
}

static const char *skip_string(const char *at) {
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at + 1;
}

// Also counts the container's children.
static const char *skip_container(const char *at, size_t *length) {
    const char *first = skip_to_value(at + 1);
    size_t count = *first != ']' && *first != '}';
    size_t depth = 0;
    do {
        char byte = *at;
        at = byte == '"' ? skip_string(at) : at + 1;
        depth += (size_t)((byte == '[' || byte == '{') - (byte == ']' || byte == '}'));
        count += byte == ',' && depth == 1;
    } while (depth > 0);
    *length = count;
    return at;
}

static void parse_at(const char *start, JsonValue *value) {
    bool is_container = *start == '[' || *start == '{';
    if (is_container)
        value->next = skip_container(start, &value->length);
    else
        value->next = *start == '"' ? skip_string(start) : start + strcspn(start, ",]} \t\r\n");
    size_t size = (size_t)(value->next - start);
    value->unparsed = is_container && size > MAX_SHORT ? start : NULL;
    if (value->unparsed) {
        value->node = *start == '[' ? &LONG_ARRAY : &LONG_OBJECT;
        return;
    }
    json_use_scratch(size <= MAX_SHORT ? value->scratch : NULL, SCRATCH_SIZE);
    value->node = cJSON_ParseWithLength(start, size + 1);
    json_use_scratch(NULL, 0);
}

bool json_parse(Span text, size_t max_values, JsonValue *root, Fault *fault) {
    GuardedJson guarded;
    if (!json_guard(json_arena(), text, max_values, &guarded, fault))
        return false;
    *root = (JsonValue){0};
    parse_at(skip_to_value(guarded.text.data), root);
    return root->node != NULL;
}

static void parse_next(JsonValue *item) {
    item->node = NULL;
    if (item->index == item->parent->length) {
        arena_free(json_arena(), item->scratch, SCRATCH_SIZE);
        return;
    }
    if (item->parent->node == &LONG_OBJECT) {
        parse_at(skip_to_value(item->next), item);
        if (!item->node)
            return;
        item->key = item->node->valuestring;
    }
    parse_at(skip_to_value(item->next), item);
}

static void move_to(JsonValue *item, const cJSON *node) {
    item->node = node;
    item->key = node ? node->string : NULL;
}

JsonValue json_first(const JsonValue *container) {
    JsonValue item = {.parent = container};
    if (!container->unparsed) {
        move_to(&item, container->node->child);
        return item;
    }
    item.next = container->unparsed + 1;
    if (container->node == &LONG_OBJECT || (item.scratch = arena_alloc(json_arena(), SCRATCH_SIZE)))
        parse_next(&item);
    return item;
}

void json_advance(JsonValue *item) {
    item->index++;
    if (item->parent->unparsed)
        parse_next(item);
    else
        move_to(item, item->node->next);
}

size_t json_length(const JsonValue *array) {
    return array->unparsed ? array->length : (size_t)cJSON_GetArraySize(array->node);
}
