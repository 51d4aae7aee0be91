#include "codec/json/value.h"

#include "codec/json/guard.h"
#include "codec/json/memory.h"

#include <cjson/cJSON.h>

// The densest short text, "0,0,0", needs a node and a scratch string for every two bytes.
enum { SCRATCH_SIZE = (JSON_MAX_SHORT / 2 + 1) * (sizeof(cJSON) + 16) };

static const cJSON LONG_ARRAY = {.type = cJSON_Array};
static const cJSON LONG_OBJECT = {.type = cJSON_Object};

// The text has passed the guard, so this scan needs no checks, and only a lack of memory stops
// cJSON.
static const char *skip_to_value(const char *at) {
    while (*at <= ' ' || *at == ',' || *at == ':')
        at++;
    return at;
}

static void parse_at(const char *start, JsonValue *value) {
    const LongContainer *ahead = value->long_ahead;
    if (ahead && value->text.data + ahead->start == start) {
        value->node = *start == '[' ? &LONG_ARRAY : &LONG_OBJECT;
        value->unparsed = ahead;
        value->next = value->text.data + ahead->end;
        value->long_ahead = ahead->next;
        return;
    }

    size_t size_with_nul = (size_t)(span_end(value->text) - start) + 1;
    json_use_scratch(value->scratch, SCRATCH_SIZE);
    value->node = cJSON_ParseWithLengthOpts(start, size_with_nul, &value->next, false);
    value->unparsed = NULL;
    json_use_scratch(NULL, 0);
}

bool json_parse(Span text, size_t max_values, JsonValue *root, Error *error) {
    GuardedJson guarded;
    if (!json_guard(json_arena(), text, max_values, &guarded, error))
        return false;

    *root = (JsonValue){.text = guarded.text, .long_ahead = guarded.root};
    parse_at(skip_to_value(guarded.text.data), root);
    return root->node != NULL;
}

static void parse_next(JsonValue *item) {
    const char *start = skip_to_value(item->next);
    if (*start == ']' || *start == '}') {
        item->node = NULL;
        arena_free(json_arena(), item->scratch, SCRATCH_SIZE);
        return;
    }

    parse_at(start, item);
    if (item->node && item->parent->node == &LONG_OBJECT) {
        item->key = item->node->valuestring;
        parse_at(skip_to_value(item->next), item);
    }
}

static JsonValue first_of_long(const JsonValue *container) {
    JsonValue item = {.parent = container,
                      .text = container->text,
                      .next = container->text.data + container->unparsed->start + 1,
                      .long_ahead = container->unparsed->first};
    if (container->node == &LONG_ARRAY) {
        item.scratch = arena_alloc(json_arena(), SCRATCH_SIZE);
        if (!item.scratch)
            return item;
    }

    parse_next(&item);
    return item;
}

JsonValue json_first(const JsonValue *container) {
    if (container->unparsed)
        return first_of_long(container);

    const cJSON *first = container->node->child;
    return (JsonValue){.node = first, .parent = container, .key = first ? first->string : NULL};
}

void json_advance(JsonValue *item) {
    item->index++;
    if (item->parent->unparsed) {
        parse_next(item);
        return;
    }

    item->node = item->node->next;
    item->key = item->node ? item->node->string : NULL;
}

size_t json_length(const JsonValue *array) {
    return array->unparsed ? array->unparsed->length : (size_t)cJSON_GetArraySize(array->node);
}
