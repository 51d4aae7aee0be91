// What a body's Content-Type says. The route decides the format, so the type can only rule a body
// out, or say that it is a form with parts.
#include "service/api/handlers.h"

#include "codec/multipart.h"

#include <stdlib.h>

static bool refuse(const Request *request, const char *why, Error *error) {
    const Action *action = request->route.action;
    return FAIL(error, ERROR_INVALID_REQUEST,
                "The multipart body %s. This route takes %s, as from curl %s.", why,
                action->part_count == 1 ? "one part" : "two parts", action->form);
}

static bool form_begin(Request *request, Error *error) {
    request->boundary = header_parameter(span_of(request->content_type), "boundary");
    if (request->boundary.size == 0 || request->boundary.size > MAX_BOUNDARY)
        return refuse(request, "has no usable boundary in its Content-Type", error);
    return true;
}

// To read an encoded part as it is would give a wrong verdict that looks right.
static bool check_plain(Part part, Span name, Error *error) {
    static const char *const HEADERS[] = {"Content-Transfer-Encoding", "Content-Encoding"};
    static const char *const PLAIN[] = {"", "7bit", "8bit", "binary", "identity", NULL};

    for (size_t i = 0; i < COUNT_OF(HEADERS); i++)
        if (!span_is_among(part_header(part, HEADERS[i]), PLAIN))
            return FAIL(error, ERROR_UNSUPPORTED_MEDIA_TYPE,
                        "The part %s has the %s %s. Send its bytes as they are.", quote(name).text,
                        HEADERS[i], quote(part_header(part, HEADERS[i])).text);

    if (span_mentions(part_header(part, "Content-Type"), "multipart/"))
        return FAIL(error, ERROR_UNSUPPORTED_MEDIA_TYPE,
                    "The part %s is itself multipart. Send one file in each part.",
                    quote(name).text);
    return true;
}

static bool add_part(Request *request, Part part, Error *error) {
    Span name = header_parameter(part_header(part, "Content-Disposition"), "name");
    if (span_is(name, "_charset_")) // RFC 7578, section 4.6; the text itself shows its encoding
        return true;
    if (request->part_count == request->route.action->part_count)
        return refuse(request, "has too many parts", error);
    if (!check_plain(part, name, error))
        return false;

    *(char *)span_end(part.content) = '\0';
    request->parts[request->part_count++] = (Named){name, part.content};
    return true;
}

bool form_split(Request *request, Error *error) {
    static const char *const ERRORS[] = {
        [PARTS_ENDED] = "has no part",
        [PARTS_UNOPENED] = "does not hold the boundary that its Content-Type gives",
        [PARTS_UNCLOSED] = "ends before its closing boundary",
        [PART_MALFORMED] = "has a part with no blank line after its headers"};

    if (!request->is_multipart || request->part_count > 0)
        return true;

    Multipart multipart = multipart_open(request->body, request->boundary);
    PartResult result;
    for (Part part; (result = multipart_next(&multipart, &part)) == PART_FOUND;)
        if (!add_part(request, part, error))
            return false;

    if (result != PARTS_ENDED || request->part_count == 0)
        return refuse(request, ERRORS[result], error);
    return true;
}

static bool is_read_as_it_is(Span type) {
    static const char *const TYPES[] = {"", "application/json", "application/octet-stream",
                                        "application/x-www-form-urlencoded", NULL};
    if (span_is_among(type, TYPES))
        return true;

    bool is_text = strncasecmp(type.data, "text/", strlen("text/")) == 0;
    Span suffix = span_from_last(type, "+");
    return is_text || (suffix.data > type.data && span_is_any_case(suffix, "+json"));
}

bool media_is_encoded(const Request *request) {
    const char *coding = request->content_encoding;
    return coding && *coding && strcasecmp(coding, "identity") != 0;
}

bool media_check(Request *request, Error *error) {
    const Action *action = request->route.action;
    if (strcmp(request->method, "POST") != 0)
        return true;

    if (media_is_encoded(request))
        return FAIL(error, ERROR_UNSUPPORTED_MEDIA_TYPE,
                    "The body has the Content-Encoding %s. Send it uncompressed.",
                    quote(span_of(request->content_encoding)).text);

    const char *label = request->content_type ? request->content_type : "";
    Span type = {label, strcspn(label, "; \t")};
    request->is_multipart = action->part_count > 0 && span_is_any_case(type, "multipart/form-data");
    if (request->is_multipart)
        return form_begin(request, error);

    if (is_read_as_it_is(type))
        return true;
    return FAIL(error, ERROR_UNSUPPORTED_MEDIA_TYPE,
                "%s does not read the Content-Type %s. Send the body as application/json or "
                "text/plain%s.",
                route_label(request->route).text, quote(type).text,
                action->part_count > 0 ? ", or as multipart/form-data"
                                       : "; only the /text, /check and /exam routes take a form");
}

// How much the client wants a type, and how exactly it named that type.
typedef struct {
    double quality;
    int exactness; // 0 if no range covers the type; see exactness_of
} Wish;

enum { OF_ANY_TYPE = 2, WITH_PARAMETER = 1 }; // see exactness_of

// A comma within quotes is part of a parameter.
static Span take_range(Span *list) {
    size_t size = 0;
    bool is_quoted = false;
    while (size < list->size && (is_quoted || list->data[size] != ','))
        is_quoted ^= list->data[size++] == '"';

    Span range = {list->data, size};
    *list = span_skip(*list, size + (size < list->size));
    return range;
}

// How exactly a range of an Accept header names a type: 2 for */*, 4 for text/* and 6 for
// text/plain, and one more with a parameter. It is 0 if the range does not cover the type, as with
// any parameter but charset=utf-8.
static int exactness_of(Span range, const char *group, const char *type) {
    const char *names[] = {"*/*", group, type};
    int exactness = 0;
    for (int i = 0; i < (int)COUNT_OF(names); i++)
        if (span_is_any_case(trim_blanks(span_before(range, ";")), names[i]))
            exactness = OF_ANY_TYPE * (i + 1);

    while (exactness > 0 && (range = span_after(range, ";")).size > 0) {
        Span parameter = trim_blanks(span_before(range, ";"));
        if (span_is_any_case(span_before(parameter, "="), "q"))
            break;
        if (parameter.size == 0)
            continue;
        if (!span_is_among(parameter, STRINGS("charset=utf-8", "charset=\"utf-8\"")))
            return 0;
        exactness |= WITH_PARAMETER;
    }

    return exactness;
}

// By RFC 9110, section 12.5.1: the most exact range decides, in whichever line it is.
static Wish wish_for(const Request *request, const char *group, const char *type) {
    Wish wish = {0};
    for (Strings line = request->accept; *line; line++) {
        for (Span rest = span_of(*line); rest.size > 0;) {
            Span range = take_range(&rest);
            Span quality = header_parameter(range, "q");
            int exactness = exactness_of(range, group, type);
            if (exactness > wish.exactness)
                wish = (Wish){quality.size > 0 ? strtod(quality.data, NULL) : 1, exactness};
        }
    }

    return wish;
}

bool media_prefers_text(const Request *request) {
    Wish text = wish_for(request, "text/*", "text/plain");
    Wish json = wish_for(request, "application/*", "application/json");
    if (text.quality != json.quality)
        return text.quality > json.quality;

    bool names_only_text = text.exactness > OF_ANY_TYPE && json.exactness == OF_ANY_TYPE;
    return text.quality > 0 && names_only_text;
}
