// Splits a multipart body, by RFC 2046 section 5.1 and RFC 7578, in time linear in its size. Spans
// point into the caller's bytes.
#pragma once

#include "base/span.h"

typedef struct {
    Span headers;
    Span content;
} Part;

typedef enum { PART_FOUND, PARTS_ENDED, PARTS_UNOPENED, PARTS_UNCLOSED, PART_MALFORMED } PartResult;

enum { MAX_BOUNDARY = 200 }; // the RFC allows 70, and some clients write more

typedef struct {
    Span rest;
    char delimiter[sizeof "\r\n--" + MAX_BOUNDARY];
    PartResult state; // PART_FOUND while one is due
} Multipart;

// The boundary has 1 to MAX_BOUNDARY bytes, and no NUL.
Multipart multipart_open(Span body, Span boundary);

// It never looks again at a part, nor at the line break after it.
PartResult multipart_next(Multipart *multipart, Part *part);

// The value of one of a part's headers, or nothing.
Span part_header(Part part, const char *name);

// A parameter of a header's value, such as `name` in `form-data; name="input"`, or nothing.
Span header_parameter(Span value, const char *name);
