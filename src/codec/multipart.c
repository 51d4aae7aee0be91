#include "codec/multipart.h"

#include <stdio.h>

static Span skip_any(Span text, const char *bytes) {
    while (text.size > 0 && span_holds(span_of(bytes), *text.data))
        text = span_skip(text, 1);
    return text;
}

static Span trim(Span text) {
    text = skip_any(text, " \t\r\n");
    while (text.size > 0 && span_holds(span_of(" \t\r\n"), span_end(text)[-1]))
        text.size--;
    return text;
}

// Up to one of `ends`, or all of it.
static Span take_until(Span *rest, const char *ends) {
    Span taken = {rest->data, 0};
    while (taken.size < rest->size && !span_holds(span_of(ends), rest->data[taken.size]))
        taken.size++;
    *rest = span_skip(*rest, taken.size);
    return taken;
}

static bool take(Span *rest, const char *text) {
    bool is_there = span_starts_with(*rest, text);
    *rest = span_skip(*rest, is_there ? strlen(text) : 0);
    return is_there;
}

static bool take_line_break(Span *rest) {
    return take(rest, "\r\n") || take(rest, "\n");
}

// What follows a boundary decides whether it is a delimiter, and whether it is the last.
static PartResult take_delimiter_end(Span *rest) {
    bool is_last = take(rest, "--");
    *rest = skip_any(*rest, " \t");
    if (take_line_break(rest) || (is_last && rest->size == 0))
        return is_last ? PARTS_ENDED : PART_FOUND;
    return PARTS_UNCLOSED;
}

// Moves past the next delimiter, and returns where that starts; or NULL.
static const char *pass_delimiter(Multipart *multipart) {
    Span *rest = &multipart->rest;
    size_t size = strlen(multipart->delimiter);
    for (const char *found; (found = memmem(rest->data, rest->size, multipart->delimiter, size));) {
        *rest = span_between(found + size, span_end(*rest));
        multipart->state = take_delimiter_end(rest);
        if (multipart->state != PARTS_UNCLOSED)
            return found;
    }
    multipart->state = PARTS_UNCLOSED;
    return NULL;
}

// The first delimiter's own line break is taken for that of all, so a form that was typed with LF
// alone is read too, and a part's last CR is kept.
Multipart multipart_open(Span body, Span boundary) {
    Multipart multipart = {.rest = body, .state = PARTS_UNCLOSED};
    char *delimiter = multipart.delimiter;
    snprintf(delimiter, sizeof multipart.delimiter, "\n--%.*s", (int)boundary.size, boundary.data);
    if (take(&multipart.rest, delimiter + 1))
        multipart.state = take_delimiter_end(&multipart.rest);
    if (multipart.state == PARTS_UNCLOSED && !pass_delimiter(&multipart))
        multipart.state = PARTS_UNOPENED;
    if (multipart.state == PART_FOUND && multipart.rest.data[-2] == '\r')
        snprintf(delimiter, sizeof multipart.delimiter, "\r\n--%.*s", (int)boundary.size,
                 boundary.data);
    return multipart;
}

// With the lines that are folded onto it.
static Span take_header(Span *rest) {
    const char *start = rest->data;
    do
        take_until(rest, "\n");
    while (take(rest, "\n") && rest->size > 0 && (*rest->data == ' ' || *rest->data == '\t'));
    return span_between(start, rest->data);
}

PartResult multipart_next(Multipart *multipart, Part *part) {
    if (multipart->state != PART_FOUND)
        return multipart->state;

    const char *start = multipart->rest.data;
    const char *end = pass_delimiter(multipart);
    if (!end)
        return PARTS_UNCLOSED;

    Span rest = span_between(start, end);
    *part = (Part){.headers = {start, 0}};
    while (rest.size > 0 && !take_line_break(&rest)) {
        if (!span_holds(take_header(&rest), ':'))
            return multipart->state = PART_MALFORMED;
        part->headers = span_between(start, rest.data);
    }
    part->content = rest;
    return PART_FOUND;
}

Span part_header(Part part, const char *name) {
    while (part.headers.size > 0) {
        Span line = take_header(&part.headers);
        if (span_is_any_case(trim(take_until(&line, ":")), name) && take(&line, ":"))
            return trim(line);
    }
    return span_of("");
}

// Escapes stay as they are: no name or boundary that matters here has one.
static Span take_value(Span *rest) {
    *rest = skip_any(*rest, " \t\r\n");
    if (!take(rest, "\""))
        return trim(take_until(rest, ";"));

    const char *start = rest->data;
    for (take_until(rest, "\"\\"); take(rest, "\\"); take_until(rest, "\"\\"))
        *rest = span_skip(*rest, rest->size > 0);
    return span_between(start, rest->data);
}

Span header_parameter(Span value, const char *name) {
    for (take_until(&value, ";"); take(&value, ";"); take_until(&value, ";")) {
        Span key = trim(take_until(&value, "=;"));
        Span found = take(&value, "=") ? take_value(&value) : span_of("");
        if (span_is_any_case(key, name))
            return found;
    }
    return span_of("");
}
