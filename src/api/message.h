// A request and its reply as plain data. Neither owns what it points at.
#pragma once

#include "judge/query.h"

#include <stdio.h>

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
    char disposition[64]; // room for that header's value, which must outlast the working memory
    Span body;
} Reply;

static inline void reply_add_header(Reply *reply, const char *name, const char *value) {
    if (reply->header_count < MAX_HEADERS)
        reply->headers[reply->header_count++] = (Header){name, value};
}

// The reply must not be copied after this.
static inline void reply_name_download(Reply *reply, const char *stem, const char *extension) {
    snprintf(reply->disposition, sizeof reply->disposition, "attachment; filename=\"%s.%s\"", stem,
             extension);
    reply_add_header(reply, "Content-Disposition", reply->disposition);
}

static inline Reply reply_of(unsigned status, const char *content_type, Span body) {
    return (Reply){status, NULL, {{"Content-Type", content_type}}, 1, .body = body};
}
