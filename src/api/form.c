#include "api/form.h"

#include "codec/multipart.h"

static bool refuse(const Call *call, const char *why, Error *error) {
    return FAIL(error, ERROR_INVALID_REQUEST, "The multipart body %s. This route takes %s.", why,
                call->route.action->part_count == 1
                    ? "one part, as from curl -F input=@in.txt"
                    : "two parts, as from curl -F input=@in.txt -F output=@out.txt");
}

bool form_begin(Call *call, Error *error) {
    call->boundary = header_parameter(span_of(call->request.content_type), "boundary");
    return (call->boundary.size > 0 && call->boundary.size <= MAX_BOUNDARY) ||
           refuse(call, "has no usable boundary in its Content-Type", error);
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
    return !span_mentions(part_header(part, "Content-Type"), "multipart/") ||
           FAIL(error, ERROR_UNSUPPORTED_MEDIA_TYPE,
                "The part %s is itself multipart. Send one file in each part.", quote(name).text);
}

static bool add_part(Call *call, Part part, Error *error) {
    Request *request = &call->request;
    Span name = header_parameter(part_header(part, "Content-Disposition"), "name");
    if (span_is(name, "_charset_")) // RFC 7578, section 4.6; the text itself shows its encoding
        return true;
    if (request->part_count == call->route.action->part_count)
        return refuse(call, "has too many parts", error);
    if (!check_plain(part, name, error))
        return false;
    *(char *)span_end(part.content) = '\0';
    request->parts[request->part_count++] = (Named){name, part.content};
    return true;
}

bool form_split(Call *call, Error *error) {
    static const char *const ERRORS[] = {
        [PARTS_ENDED] = "has no part",
        [PARTS_UNOPENED] = "does not hold the boundary that its Content-Type gives",
        [PARTS_UNCLOSED] = "ends before its closing boundary",
        [PART_MALFORMED] = "has a part with no blank line after its headers"};
    if (!call->is_multipart || call->request.part_count > 0)
        return true;
    Multipart multipart = multipart_open(call->request.body, call->boundary);
    PartResult result;
    for (Part part; (result = multipart_next(&multipart, &part)) == PART_FOUND;)
        if (!add_part(call, part, error))
            return false;
    return (result == PARTS_ENDED && call->request.part_count > 0) ||
           refuse(call, ERRORS[result], error);
}
