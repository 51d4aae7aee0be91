#include "base/buffer.h"

#include "base/decimal.h"

#include <stdio.h>

enum { MIN_CAPACITY = 64, DOUBLING_LIMIT = 64 * 1024 };

// Spare capacity is charged to the budget, so a large buffer grows by only a quarter.
bool buffer_grow(Buffer *buffer, size_t extra) {
    size_t capacity = buffer->capacity;
    capacity += capacity < DOUBLING_LIMIT ? capacity + MIN_CAPACITY : capacity / 4;
    if (capacity <= buffer->size + extra)
        capacity = buffer->size + extra + 1;

    char *data = arena_grow(buffer->arena, buffer->data, buffer->capacity, capacity);
    if (!data)
        return false;

    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void buffer_append_integer(Buffer *buffer, int64_t value, char after) {
    char *out = buffer_reserve(buffer, DECIMAL_MAX_SIZE + 1);
    if (!out)
        return;

    out = decimal_write(out, value);
    *out++ = after;
    buffer_commit(buffer, out);
}

__attribute__((format(printf, 2, 0))) static void buffer_vprintf(Buffer *buffer, const char *format,
                                                                 va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);

    char *out = buffer_push(buffer, size);
    if (out)
        vsnprintf(out, size + 1, format, again);
    va_end(again);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

const char *string_printf(Arena *arena, const char *format, ...) {
    Buffer text = {.arena = arena};

    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);

    va_end(arguments);
    return buffer_span(&text).data;
}

Span span_copy(Arena *arena, Span bytes) {
    Buffer copy = {.arena = arena};
    buffer_append(&copy, bytes);
    return buffer_span(&copy);
}

const char *string_of(Arena *arena, Span bytes) {
    return span_copy(arena, bytes).data;
}

Span buffer_span(Buffer *buffer) {
    if (!buffer->data)
        return span_of("");
    buffer->data[buffer->size] = '\0';
    return (Span){buffer->data, buffer->size};
}

void strings_add(Buffer *list, const char *string) {
    ITEMS_ADD(list, string);
}

void strings_add_all(Buffer *list, Strings strings) {
    for (; strings && *strings; strings++)
        strings_add(list, *strings);
}

Strings strings_of(Buffer *list) {
    static const char *const NONE[] = {NULL};
    char *end = buffer_reserve(list, sizeof NONE);
    if (!end || list->arena->failure != ARENA_OK)
        return NONE;

    memcpy(end, (const void *)NONE, sizeof NONE);
    return (Strings)(const void *)list->data;
}
