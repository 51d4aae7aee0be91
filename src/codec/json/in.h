// Reads a JSON body exactly, and says where it is wrong. The tree lives in the arena given to
// json_use_arena.
#pragma once

#include "base/field.h"

// A value and the way to it, from which a fault's pointer is made. It must not outlive its parent.
typedef struct JsonValue {
    const struct cJSON *node; // NULL for a missing field, or past an array's end
    const struct JsonValue *parent;
    const char *key; // NULL in an array
    size_t index;
} JsonValue;

// `text` must be followed by a NUL.
bool json_parse(Span text, size_t max_values, JsonValue *root, Fault *fault);

bool json_is_array(const JsonValue *value);
bool json_is_object(const JsonValue *value);
bool json_is_string(const JsonValue *value);

// Finds an object's fields, in the order of `names`. It refuses any other field, and a repeated
// one; a missing one is refused by whatever reads it.
bool json_fields(const JsonValue *object, const char *const *names, size_t count, JsonValue *fields,
                 Fault *fault);

// for (JsonValue item = json_first(array); item.node; json_advance(&item))
JsonValue json_first(const JsonValue *array);
void json_advance(JsonValue *item);
size_t json_length(const JsonValue *array);

// cJSON keeps a double, so no number past this is read, whatever the field allows.
#define JSON_MAX_INTEGER INT64_C(999999999999999)

bool json_read_integer(const JsonValue *value, const Field *field, int64_t *integer, Fault *fault);

// The string is followed by a NUL. `wanted` is as for json_refuse_type.
bool json_read_string(const JsonValue *value, const char *wanted, Span *string, Fault *fault);

// Says what the value is, and that it must be `wanted`, such as "an array of cases".
void json_refuse_type(const JsonValue *value, const char *wanted, Fault *fault);

// Sets the fault's pointer.
void json_blame(const JsonValue *value, Fault *fault);
