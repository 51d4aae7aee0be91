// Reads JSON values exactly, and says where they are wrong.
#pragma once

#include "base/error.h"
#include "codec/json/value.h"

bool json_is_array(const JsonValue *value);
bool json_is_object(const JsonValue *value);

// Finds an object's fields, in the order of `names`. It refuses any other field, and a repeated
// one; a missing one is refused by whatever reads it.
MUST_CHECK bool json_fields(const JsonValue *object, const char *const *names, size_t count,
                            JsonValue *fields, Error *error);

// cJSON keeps a double, so no number past this is read, whatever the field allows.
#define JSON_MAX_INTEGER INT64_C(999999999999999)

MUST_CHECK bool json_read_integer(const JsonValue *value, const Field *field, int64_t *integer,
                                  Error *error);

// The string is followed by a NUL. `wanted` is as for json_refuse_type.
MUST_CHECK bool json_read_string(const JsonValue *value, const char *wanted, Span *string,
                                 Error *error);

// Says what the value is, and that it must be `wanted`, such as "an array". Returns false.
bool json_refuse_type(const JsonValue *value, const char *wanted, Error *error);

// Sets the error's pointer. Returns false.
bool json_point_at(const JsonValue *value, Error *error);
