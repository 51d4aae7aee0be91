// A reply as plain data, which owns nothing that it points at. This is the one place where an error
// becomes a status and an RFC 9457 body.
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum { MAX_HEADERS = 12 };

typedef struct {
    const char *name;
    const char *value;
} Header;

typedef struct {
    unsigned status;  // 0 until the reply is made
    const char *code; // of the error, or NULL
    Header headers[MAX_HEADERS];
    size_t header_count;
    char made_values[320]; // copies of header values, which must outlast the request's arena
    size_t made_size;
    Span body;
} Reply;

static inline void reply_add_header(Reply *reply, const char *name, const char *value) {
    if (reply->header_count < MAX_HEADERS)
        reply->headers[reply->header_count++] = (Header){name, value};
}

// Keeps a copy of the value. The reply must not be copied after this.
static inline void reply_copy_header(Reply *reply, const char *name, Span value) {
    char *copy = reply->made_values + reply->made_size;
    if (value.size == 0 || value.size >= sizeof reply->made_values - reply->made_size)
        return;

    *(char *)mempcpy(copy, value.data, value.size) = '\0';
    reply->made_size += value.size + 1;
    reply_add_header(reply, name, copy);
}

static inline Reply reply_of(unsigned status, const char *content_type, Span body) {
    return (Reply){status, NULL, {{"Content-Type", content_type}}, 1, .body = body};
}

// The body fits an empty arena's built-in memory, so a refusal needs nothing of the budget.
Reply error_reply(Arena *arena, const Error *error);

// A 500 that needs no memory at all.
Reply error_last_resort(void);

void error_from_arena(const Arena *arena, Error *error);
