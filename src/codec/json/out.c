#include "codec/json/out.h"

#include "base/decimal.h"
#include "codec/json/memory.h"

#include <cjson/cJSON.h>
#include <limits.h>

enum { PRINT_SLACK = 8 }; // cJSON asks for a few bytes more than it writes

Json *json_object(void) {
    return cJSON_CreateObject();
}

Json *json_array(void) {
    return cJSON_CreateArray();
}

Json *json_boolean(bool value) {
    return cJSON_CreateBool(value);
}

Json *json_string(const char *text) {
    return text ? cJSON_CreateStringReference(text) : cJSON_CreateNull();
}

// cJSON_CreateRaw would copy the text.
static Json *raw_reference(const char *text) {
    Json *node = cJSON_CreateStringReference(text);
    if (node)
        node->type = cJSON_Raw | cJSON_IsReference;
    return node;
}

// cJSON prints a number through a double: slowly, and wrongly from 10^15 up.
Json *json_integer(int64_t value) {
    char *digits = arena_alloc(json_arena(), DECIMAL_MAX_SIZE + 1);
    if (!digits)
        return NULL;

    *decimal_write(digits, value) = '\0';
    return raw_reference(digits);
}

Json *json_raw(Buffer *text) {
    return raw_reference(buffer_span(text).data);
}

Json *json_set(Json *object, const char *key, Json *value) {
    cJSON_AddItemToObjectCS(object, key, value);
    return value;
}

Json *json_push(Json *array, Json *value) {
    cJSON_AddItemToArray(array, value);
    return value;
}

static size_t escaped_size(const char *text) {
    size_t size = 0;
    for (; *text; text++) {
        if ((unsigned char)*text < ' ')
            size += strlen("\\u0000");
        else
            size += *text == '"' || *text == '\\' ? 2 : 1;
    }
    return size;
}

// At least as many bytes as the node takes when it is printed, with its key and a comma.
static size_t printed_size(const Json *node) {
    size_t size = node->string ? escaped_size(node->string) + strlen("\"\":,") : strlen(",");
    if (node->type & cJSON_Raw)
        return size + strlen(node->valuestring);
    if (node->type & cJSON_String)
        return size + escaped_size(node->valuestring) + strlen("\"\"");

    for (const Json *child = node->child; child; child = child->next)
        size += printed_size(child);
    return size + strlen("false");
}

// With allocator hooks cJSON cannot realloc, and would leave every outgrown buffer in the arena.
void json_print(Json *root, Buffer *out) {
    if (!root)
        return;

    size_t size = printed_size(root) + PRINT_SLACK;
    char *text = buffer_reserve(out, size);
    if (!text)
        return;

    if (size > INT_MAX || !cJSON_PrintPreallocated(root, text, (int)size, false)) {
        out->arena->failure = ARENA_SYSTEM_REFUSED;
        return;
    }

    buffer_commit(out, stpcpy(text + strlen(text), "\n"));
}
