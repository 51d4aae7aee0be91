// A whole request gets no 5xx, and its reply is UTF-8 that ends in a newline; JSON where it says
// so.
//
// The input's first byte picks the route and its second the method and label. A query follows, or
// what stands for the route's placeholder, and after a line break the body.
#include "fuzz.h"

#include "codec/json/guard.h"
#include "codec/place.h"

static void check_reply(const Reply *reply, Arena *arena) {
    REQUIRE(reply->status >= 200 && reply->status < 500 && reply->header_count < MAX_HEADERS - 2);
    if (reply->body.size == 0)
        return;
    if (strcmp(reply->headers[0].value, "application/zip") == 0) {
        REQUIRE(span_starts_with(reply->body, "PK"));
        return;
    }
    REQUIRE(span_end(reply->body)[-1] == '\n');
    Error error = {0};
    GuardedJson guarded;
    if (strstr(reply->headers[0].value, "json"))
        REQUIRE(json_guard(arena, reply->body, SIZE_MAX, &guarded, &error));
    else
        REQUIRE(utf8_is_valid(reply->body));
}

// Many decks take long to generate, and show nothing that a few do not.
static bool asks_for_much(Span query) {
    const char *count = memmem(query.data, query.size, "count=", strlen("count="));
    return count && strspn(count + strlen("count="), "0123456789") == 4;
}

void fuzz(Span input, Arena *arena) {
    if (input.size < 2)
        return;
    Route route = route_at((unsigned char)input.data[0] % (route_count() + 1));
    char form = input.data[1];
    Span body = span_skip(input, 2);
    Span query = take_line(&body);
    if (asks_for_much(query) && route.problem && route.problem->generated_item_weight > 100)
        return;
    // An archive takes milliseconds, and only a query or a method can change the reply.
    if (route.action && route.action->fixed_work > 0 && query.size == 0 && body.size > 0)
        return;
    Buffer target = {.arena = arena};
    RouteLabel label = route_label(route);
    size_t fixed = strcspn(label.text, "{");
    buffer_printf(&target, "%.*s%s", (int)fixed, label.text, label.text[fixed] ? "" : "?");
    buffer_append(&target, query);
    const char *method = route.action && route.action->is_post ? "POST" : "GET";
    Request request;
    client_request(&request,
                   form == 'O'   ? "OPTIONS"
                   : form == 'P' ? "PUT"
                                 : method,
                   buffer_span(&target),
                   form == 'M'   ? "multipart/form-data; boundary=cut"
                   : form == 'T' ? body.data
                                 : NULL,
                   body);
    check_reply(&request.reply, arena);
    request_finish(&request);
}
