// Builds and prints a JSON reply in the arena given to json_use_arena.
//
// Keys and strings are not copied, so they must last until the tree is printed. Every function
// accepts the NULL that another gave when memory ran out; the arena remembers the failure.
#pragma once

#include "base/buffer.h"

typedef struct cJSON Json;

Json *json_object(void);
Json *json_array(void);
Json *json_boolean(bool value);
Json *json_integer(int64_t value);

// NULL makes a JSON null. The text must be valid UTF-8.
Json *json_string(const char *text);

// JSON that the caller formatted itself, for a long run of numbers. Never a client's bytes.
Json *json_raw(Buffer *text);

// Both return the value that they added.
Json *json_set(Json *object, const char *key, Json *value);
Json *json_push(Json *array, Json *value);

// Appends the JSON on one line, and a newline.
void json_print(Json *root, Buffer *out);
