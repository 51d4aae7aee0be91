#include "api/media.h"

#include "api/form.h"

static bool is_read_as_it_is(Span type) {
    size_t suffix = strlen("+json");
    return type.size == 0 || span_is_any_case(type, "application/json") ||
           span_is_any_case(type, "application/x-www-form-urlencoded") ||
           span_is_any_case(type, "application/octet-stream") ||
           strncasecmp(type.data, "text/", strlen("text/")) == 0 ||
           (type.size > suffix && span_is_any_case(span_skip(type, type.size - suffix), "+json"));
}

bool media_is_encoded(const Request *request) {
    const char *coding = request->content_encoding;
    return coding && *coding && strcasecmp(coding, "identity") != 0;
}

bool media_check(Call *call, Error *error) {
    const Action *action = call->route.action;
    if (!action->is_post)
        return true;
    if (media_is_encoded(&call->request))
        return FAIL(error, ERROR_UNSUPPORTED_MEDIA_TYPE,
                    "The body has the Content-Encoding %s. Send it uncompressed.",
                    quote(span_of(call->request.content_encoding)).text);
    const char *label = call->request.content_type ? call->request.content_type : "";
    Span type = {label, strcspn(label, "; \t")};
    call->is_multipart = action->part_count > 0 && span_is_any_case(type, "multipart/form-data");
    if (call->is_multipart)
        return form_begin(call, error);
    if (is_read_as_it_is(type))
        return true;
    return FAIL(error, ERROR_UNSUPPORTED_MEDIA_TYPE,
                "%s does not read the Content-Type %s. Send the body as application/json or "
                "text/plain%s.",
                route_label(call->route).text, quote(type).text,
                action->part_count > 0 ? ", or as multipart/form-data"
                                       : "; only the /text and /check routes take a form");
}
