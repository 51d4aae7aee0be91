#include "codec/json/in.h"

#include "base/utf8.h"
#include "codec/json/memory.h"

#include <cjson/cJSON.h>
#include <stdio.h>

enum { MAX_KEY_SHOWN = 32 }; // characters of a client's key in a pointer

#define EXACT_LIMIT ((double)(JSON_MAX_INTEGER + 1))
#define SMALLEST_SHOWN 1e-99

static bool has_type(const JsonValue *value, int type) {
    return value->node && value->node->type == type;
}

bool json_is_array(const JsonValue *value) {
    return has_type(value, cJSON_Array);
}

bool json_is_object(const JsonValue *value) {
    return has_type(value, cJSON_Object);
}

static void add_field_names(const char *const *names, size_t count, Error *error) {
    error_add(error, count == 1 ? " The field here is" : " The fields here are");
    for (size_t i = 0; i < count; i++)
        error_add(error, "%s \"%s\"", list_joint(i, i + 1 == count, " and"), names[i]);
    error_add(error, ".");
}

static bool refuse_field(const JsonValue *object, const char *key, const char *why, Error *error) {
    json_point_at(&(JsonValue){.parent = object, .key = key}, error);
    return FAIL(error, ERROR_INVALID_FIELD, "The field %s is %s.", quote(span_of(key)).text, why);
}

bool json_fields(const JsonValue *object, const char *const *names, size_t count, JsonValue *fields,
                 Error *error) {
    if (!json_is_object(object)) {
        json_refuse_type(object, "an object", error);
        add_field_names(names, count, error);
        return false;
    }

    for (size_t i = 0; i < count; i++)
        fields[i] = (JsonValue){.parent = object, .key = names[i]};

    for (JsonValue member = json_first(object); member.node; json_advance(&member)) {
        size_t i = 0;
        while (i < count && strcmp(member.key, names[i]) != 0)
            i++;

        if (i == count) {
            refuse_field(object, member.key, "unknown", error);
            add_field_names(names, count, error);
            return false;
        }

        if (fields[i].node)
            return refuse_field(object, member.key, "repeated; give it once", error);
        fields[i] = member;
    }

    return json_arena()->failure == ARENA_OK;
}

static bool is_within(double number, double limit) {
    return number > -limit && number < limit;
}

// Numbers that the guard may have rewritten are described, never shown.
static Quoted describe_number(double number) {
    if (!is_within(number, EXACT_LIMIT))
        return (Quoted){"a number of more than 15 digits"};
    if (number != 0 && is_within(number, SMALLEST_SHOWN))
        return (Quoted){"a number with a fraction"};

    Quoted shown;
    snprintf(shown.text, sizeof shown.text, "%.15g", number);
    return shown;
}

static Quoted describe(const JsonValue *value) {
    if (!value->node)
        return (Quoted){"missing"};

    switch (value->node->type) {
    case cJSON_Number:
        return describe_number(value->node->valuedouble);
    case cJSON_String:
        return (Quoted){"a string"};
    case cJSON_Array:
        return (Quoted){"an array"};
    case cJSON_Object:
        return (Quoted){"an object"};
    case cJSON_NULL:
        return (Quoted){"null"};
    default:
        return (Quoted){"a boolean"};
    }
}

static bool refuse_integer(const JsonValue *value, const Field *field, ErrorCode code,
                           Error *error) {
    Field in_json = {field->name, field->min < -JSON_MAX_INTEGER ? -JSON_MAX_INTEGER : field->min,
                     field->max > JSON_MAX_INTEGER ? JSON_MAX_INTEGER : field->max};
    field_refuse(&in_json, code, describe(value).text, error);
    return json_point_at(value, error);
}

// cJSON's `valueint` saturates and truncates, so only the double is read.
bool json_read_integer(const JsonValue *value, const Field *field, int64_t *integer, Error *error) {
    if (!has_type(value, cJSON_Number))
        return refuse_integer(value, field, ERROR_INVALID_FIELD, error);

    double number = value->node->valuedouble;
    if (!is_within(number, EXACT_LIMIT))
        return refuse_integer(value, field, ERROR_OUT_OF_RANGE, error);

    int64_t whole = (int64_t)number;
    if ((double)whole != number)
        return refuse_integer(value, field, ERROR_INVALID_FIELD, error);
    if (!field_allows(field, whole))
        return refuse_integer(value, field, ERROR_OUT_OF_RANGE, error);

    *integer = whole;
    return true;
}

bool json_read_string(const JsonValue *value, const char *wanted, Span *string, Error *error) {
    if (!has_type(value, cJSON_String))
        return json_refuse_type(value, wanted, error);
    *string = span_of(value->node->valuestring);
    return true;
}

bool json_refuse_type(const JsonValue *value, const char *wanted, Error *error) {
    json_point_at(value, error);
    return FAIL(error, ERROR_INVALID_FIELD, "%s%s is %s; it must be %s.",
                value->parent ? "The value at " : "The body", error->pointer, describe(value).text,
                wanted);
}

static void add_to_pointer(Error *error, const char *text) {
    strncat(error->pointer, text, sizeof error->pointer - strlen(error->pointer) - 1);
}

static void add_key_to_pointer(Error *error, const char *key) {
    Span shown = utf8_prefix(span_of(key), MAX_KEY_SHOWN);
    for (size_t i = 0; i < shown.size; i++) {
        if (shown.data[i] == '~')
            add_to_pointer(error, "~0");
        else if (shown.data[i] == '/')
            add_to_pointer(error, "~1");
        else
            add_to_pointer(error, (const char[]){shown.data[i], '\0'});
    }
}

bool json_point_at(const JsonValue *value, Error *error) {
    if (!value->parent) {
        error->has_pointer = true;
        error->pointer[0] = '\0';
        return false;
    }

    json_point_at(value->parent, error);
    char index[24];
    snprintf(index, sizeof index, "%zu", value->index);
    add_to_pointer(error, "/");
    add_key_to_pointer(error, value->key ? value->key : index);
    return false;
}
