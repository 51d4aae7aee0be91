// Bytes, or an array of items, that grow at the end. The arena owns the memory, and remembers when
// it runs out: an append that does not fit is dropped.
#pragma once

#include "base/arena.h"
#include "base/span.h"

#include <stdarg.h>

// Starts as (Buffer){.arena = arena}.
typedef struct {
    Arena *arena;
    char *data;
    size_t size;
    size_t capacity;
} Buffer;

MUST_CHECK bool buffer_grow(Buffer *buffer, size_t extra);

// Where up to `extra` more bytes may be written, or NULL. buffer_commit then keeps them.
static inline char *buffer_reserve(Buffer *buffer, size_t extra) {
    // One byte always stays spare, for the NUL of buffer_span.
    if (extra >= buffer->capacity - buffer->size && !buffer_grow(buffer, extra))
        return NULL;
    return buffer->data + buffer->size;
}

static inline void buffer_commit(Buffer *buffer, const char *end) {
    assert(end >= buffer->data && end < buffer->data + buffer->capacity);
    buffer->size = (size_t)(end - buffer->data);
}

// Adds an uninitialised item and returns it, or NULL.
static inline void *buffer_push(Buffer *buffer, size_t size) {
    char *item = buffer_reserve(buffer, size);
    if (item)
        buffer->size += size;
    return item;
}

static inline void buffer_append(Buffer *buffer, Span bytes) {
    char *out = buffer_push(buffer, bytes.size);
    if (out && bytes.size > 0)
        memcpy(out, bytes.data, bytes.size);
}

static inline void buffer_append_text(Buffer *buffer, const char *text) {
    buffer_append(buffer, span_of(text));
}

#define ITEMS_ADD(buffer, item) buffer_append(buffer, (Span){(const char *)&(item), sizeof(item)})

// A list of strings that NULL ends, such as a command's arguments.
typedef const char *const *Strings;

#define STRINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

// These use a buffer for such a list. They keep the pointers, and copy no string.
void strings_add(Buffer *list, const char *string);
void strings_add_all(Buffer *list, Strings strings); // `strings` may be NULL

// The list so far; an empty one if memory has run out. Valid until the next append.
Strings strings_of(Buffer *list);

// Appends a number in decimal, and one byte after it.
void buffer_append_integer(Buffer *buffer, int64_t value, char after);

__attribute__((format(printf, 2, 3))) void buffer_printf(Buffer *buffer, const char *format, ...);

// A new string in the arena. It is empty if there is no memory for it.
__attribute__((format(printf, 2, 3))) const char *string_printf(Arena *arena, const char *format,
                                                                ...);

// The same for a copy of the bytes, which a NUL follows.
Span span_copy(Arena *arena, Span bytes);
const char *string_of(Arena *arena, Span bytes);

// The bytes so far, followed by a NUL. Valid until the next append.
Span buffer_span(Buffer *buffer);
