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

static bool is_opener(char byte) {
    return byte == '[' || byte == '{';
}

static bool is_closer(char byte) {
    return byte == ']' || byte == '}';
}

// The text has passed the guard, so these scans need no checks, and only a lack of memory stops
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
    static const int8_t DEEPENS[256] = {['['] = 1, ['{'] = 1, [']'] = -1, ['}'] = -1};
    size_t count = !is_closer(*skip_to_value(at + 1));
    int depth = 0;
    do {
        unsigned char byte = (unsigned char)*at++;
        if (byte == '"')
            at = skip_string(at - 1);
        depth += DEEPENS[byte];
        count += (byte == ',') & (depth == 1);
    } while (depth > 0);
    *length = count;
    return at;
}

static void leave_unparsed(const char *start, JsonValue *value) {
    value->unparsed = start;
    value->node = *start == '[' ? &LONG_ARRAY : &LONG_OBJECT;
}

static void parse_up_to(const char *start, const char *end, JsonValue *value) {
    value->unparsed = NULL;
    value->node = cJSON_ParseWithLengthOpts(start, (size_t)(end - start), &value->next, false);
}

// Most elements are short, and to try is quicker than to measure.
static bool parse_if_short(const char *start, JsonValue *value) {
    json_use_scratch(value->scratch, SCRATCH_SIZE);
    parse_up_to(start, value->end - start > MAX_SHORT ? start + MAX_SHORT : value->end, value);
    json_use_scratch(NULL, 0);
    return value->node != NULL;
}

static void parse_at(const char *start, JsonValue *value) {
    if (is_opener(*start)) {
        if (value->scratch && parse_if_short(start, value))
            return;
        value->next = skip_container(start, &value->length);
        if (value->next - start > MAX_SHORT) {
            leave_unparsed(start, value);
            return;
        }
    }
    parse_up_to(start, value->end, value);
}

bool json_parse(Span text, size_t max_values, JsonValue *root, Error *error) {
    GuardedJson guarded;
    if (!json_guard(json_arena(), text, max_values, &guarded, error))
        return false;
    *root = (JsonValue){.end = span_end(guarded.text) + 1};
    const char *start = skip_to_value(guarded.text.data);
    if (guarded.text.size <= MAX_SHORT)
        parse_up_to(start, root->end, root);
    else if (*start == '{') // nothing asks for its length
        leave_unparsed(start, root);
    else
        parse_at(start, root);
    return root->node != NULL;
}

static void parse_next(JsonValue *item) {
    const char *start = skip_to_value(item->next);
    item->node = NULL;
    if (is_closer(*start)) {
        arena_free(json_arena(), item->scratch, SCRATCH_SIZE);
        return;
    }
    parse_at(start, item);
    if (item->node && item->parent->node == &LONG_OBJECT) {
        item->key = item->node->valuestring;
        parse_at(skip_to_value(item->next), item);
    }
}

static void move_to(JsonValue *item, const cJSON *node) {
    item->node = node;
    item->key = node ? node->string : NULL;
}

JsonValue json_first(const JsonValue *container) {
    JsonValue item = {.parent = container, .end = container->end};
    if (!container->unparsed) {
        move_to(&item, container->node->child);
        return item;
    }
    item.next = container->unparsed + 1;
    if (container->node != &LONG_OBJECT)
        item.scratch = arena_alloc(json_arena(), SCRATCH_SIZE);
    if (container->node == &LONG_OBJECT || item.scratch)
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
