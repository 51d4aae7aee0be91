// Any bytes split into parts that lie within them, in order; and bytes that do not hold the
// boundary come out of a form as they went in. The input's first line is the Content-Type.
#include "fuzz.h"

#include "codec/multipart.h"
#include "codec/place.h"

static bool is_within(Span inner, Span outer) {
    return inner.size == 0 || (inner.data >= outer.data && span_end(inner) <= span_end(outer));
}

static void split_as_given(Span body, Span boundary) {
    Multipart multipart = multipart_open(body, boundary);
    for (Part part; multipart_next(&multipart, &part) == PART_FOUND;) {
        REQUIRE(is_within(part.headers, body) && is_within(part.content, body));
        REQUIRE(span_end(part.headers) <= part.content.data);
        REQUIRE(is_within(header_parameter(part_header(part, "Content-Disposition"), "name"),
                          part.headers));
        REQUIRE(span_end(part.content) < span_end(body));
        body = span_between(span_end(part.content), span_end(body));
    }
}

static void wrap_and_split(Span content, Arena *arena) {
    Buffer form = {.arena = arena};
    buffer_append_text(&form, "--cut\r\nA: b\r\n\r\n");
    buffer_append(&form, content);
    buffer_append_text(&form, "\r\n--cut--");
    Multipart multipart = multipart_open(buffer_span(&form), span_of("cut"));
    Part part;
    REQUIRE(multipart_next(&multipart, &part) == PART_FOUND && span_equals(part.content, content));
    REQUIRE(multipart_next(&multipart, &part) == PARTS_ENDED);
}

void fuzz(Span input, Arena *arena) {
    if (!span_mentions(input, "--cut"))
        wrap_and_split(input, arena);
    Span boundary = header_parameter(take_input_line(&input), "boundary");
    if (boundary.size > 0 && boundary.size <= MAX_BOUNDARY && !span_holds(boundary, '\0'))
        split_as_given(input, boundary);
}
