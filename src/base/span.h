// A view of bytes that someone else owns. It need not end in a NUL, and it may hold one.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

// For a function whose failure must not be missed.
#define MUST_CHECK __attribute__((warn_unused_result))

// For a small function in a hot loop, where the compiler would not see the gain.
#define ALWAYS_INLINE __attribute__((always_inline)) static inline

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline uint64_t at_most(uint64_t value, uint64_t limit) {
    return value < limit ? value : limit;
}

typedef struct {
    const char *data;
    size_t size;
} Span;

typedef struct {
    Span name;
    Span value;
} Named;

static inline Span span_of(const char *text) {
    return (Span){text, strlen(text)};
}

// Both pointers lie in one buffer.
static inline Span span_between(const char *start, const char *end) {
    assert(start <= end);
    return (Span){start, (size_t)(end - start)};
}

static inline const char *span_end(Span span) {
    return span.data + span.size;
}

static inline Span span_skip(Span span, size_t count) {
    assert(count <= span.size);
    return (Span){span.data + count, span.size - count};
}

// Whether `part` is a piece of `whole` itself, and not of a copy.
static inline bool span_lies_in(Span part, Span whole) {
    uintptr_t offset = (uintptr_t)part.data - (uintptr_t)whole.data;
    return offset <= whole.size && part.size <= whole.size - offset;
}

static inline bool span_equals(Span a, Span b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool span_is(Span span, const char *text) {
    return span_equals(span, span_of(text));
}

// Always inline, since the size of a literal then costs nothing, and most comparisons end there.
ALWAYS_INLINE bool span_is_any_case(Span span, const char *text) {
    return span.size == strlen(text) && strncasecmp(span.data, text, span.size) == 0;
}

static inline bool span_starts_with(Span span, const char *prefix) {
    size_t size = strlen(prefix);
    return span.size >= size && memcmp(span.data, prefix, size) == 0;
}

static inline bool span_ends_with(Span span, const char *suffix) {
    size_t size = strlen(suffix);
    return span.size >= size && memcmp(span_end(span) - size, suffix, size) == 0;
}

static inline bool span_holds(Span span, char byte) {
    return span.size > 0 && memchr(span.data, byte, span.size) != NULL;
}

// Where `part` first occurs in the span, or NULL.
static inline const char *span_find(Span span, const char *part) {
    return span.size > 0 ? memmem(span.data, span.size, part, strlen(part)) : NULL;
}

// What comes before the first `part`; all of the span if there is none.
static inline Span span_before(Span span, const char *part) {
    const char *found = span_find(span, part);
    return found ? span_between(span.data, found) : span;
}

// What comes after the first `part`; nothing if there is none.
static inline Span span_after(Span span, const char *part) {
    const char *found = span_find(span, part);
    return span_between(found ? found + strlen(part) : span_end(span), span_end(span));
}

// From the last `part` on; nothing if there is none.
static inline Span span_from_last(Span span, const char *part) {
    Span found = span_skip(span, span.size);
    for (const char *at; (at = span_find(span, part)); span = span_after(span, part))
        found = span_between(at, span_end(span));
    return found;
}

// This function and the next ignore letter case. `words` is ended by NULL.
static inline bool span_is_among(Span span, const char *const *words) {
    while (*words && !span_is_any_case(span, *words))
        words++;
    return *words != NULL;
}

static inline bool span_mentions(Span span, const char *word) {
    for (size_t size = strlen(word); span.size >= size; span = span_skip(span, 1))
        if (span_is_any_case((Span){span.data, size}, word))
            return true;
    return false;
}
