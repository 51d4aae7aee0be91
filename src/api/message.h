// A request and its reply as plain data. Neither owns what it points at.
#pragma once

#include "judge/query.h"

enum {
    // One more than any route can take, so that a longer query is refused for what is kept of it.
    MAX_QUERY = MAX_PARAMETERS + 1,
    MAX_PARTS = 2,
    MAX_HEADERS = 12,
};

typedef struct {
    const char *method;
    Span path; // percent-decoded, as is the query
    Named query[MAX_QUERY];
    size_t query_count;

    // Headers, each NULL if absent.
    const char *content_type;
    const char *content_encoding;
    const char *origin;
    const char *if_none_match;

    // A NUL follows the body. That of a form must be writable: see form.h.
    Span body;
    Named parts[MAX_PARTS];
    size_t part_count;
} Request;

typedef struct {
    const char *name;
    const char *value;
} Header;

typedef struct {
    unsigned status;  // 0 until the reply is made
    const char *code; // of the error, or NULL
    Header headers[MAX_HEADERS];
    size_t header_count;
    char made_values[320]; // of headers that are no constants; they outlast the working memory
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
