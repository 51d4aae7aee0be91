// A whole request gets no 5xx, and its reply is UTF-8 that ends in a newline; JSON where it says
// so.
//
// The input's first byte picks the method and the Content-Type. The path and its query follow, and
// after a line break the body.
#include "fuzz.h"

#include "codec/json/guard.h"
#include "codec/place.h"
#include "tutor/tutor.h"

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

static const char *method_of(char form, Route route) {
    if (form == 'O' || form == 'P')
        return form == 'O' ? "OPTIONS" : "PUT";
    return form != 'G' && route.action && route.action->post ? "POST" : "GET";
}

void fuzz(Span input, Arena *arena) {
    if (input.size < 2)
        return;
    char form = input.data[0];
    Span body = span_skip(input, 1);
    Span target = take_input_line(&body);
    const char *query = memchr(target.data, '?', target.size);
    Route route =
        route_find(client_service()->routes, query ? span_between(target.data, query) : target);
    if (asks_for_much(target) && route.problem &&
        tutor_of(route.problem)->generated_item_weight > 100)
        return;
    // An archive takes milliseconds, and only a query or a method can change the reply.
    if (route.action && !route.action->post && route.action->fixed_work > 0 && body.size > 0)
        return;
    const char *type = form == 'M' ? "multipart/form-data; boundary=cut" : NULL;
    Request request;
    client_request(&request, method_of(form, route), target, form == 'T' ? body.data : type, body);
    check_reply(&request.reply, arena);
    request_finish(&request);
}
