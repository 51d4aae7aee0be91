#include "service/server/head.h"

#include "base/decimal.h"

typedef struct {
    Head *head;
    Request *request;
} HeaderTargets;

static bool is_token(Span name) {
    for (size_t i = 0; i < name.size; i++)
        if (name.data[i] <= ' ' || name.data[i] > '~')
            return false;
    return name.size > 0;
}

static void read_framing_header(Head *head, Span name, Span value) {
    int64_t length = 0;
    if (span_is_any_case(name, "Host")) {
        head->hosts++;
    } else if (span_is_any_case(name, "Content-Length")) {
        head->lengths++;
        head->content_length = decimal_read_capped(value, &length) ? (uint64_t)length : 0;
    } else if (span_is_any_case(name, "Transfer-Encoding")) {
        head->transfer_encodings++;
        head->is_chunked = span_is_any_case(value, "chunked");
    } else if (span_is_any_case(name, "Expect")) {
        head->expects_continue = true;
    } else if (!is_token(name)) {
        head->has_bad_name = true;
    }
}

// Past the limit, a line takes the place of the last one.
static void add_line(HeaderLines lines, const char *value) {
    size_t count = 0;
    while (count < MAX_HEADER_LINES - 1 && lines[count])
        count++;
    lines[count] = value;
}

static enum MHD_Result read_header(void *argument, enum MHD_ValueKind kind, const char *key,
                                   size_t key_size, const char *value, size_t value_size) {
    HeaderTargets *targets = argument;
    Request *request = targets->request;
    Span name = {key, key_size};

    read_framing_header(targets->head, name, (Span){value, value_size});

    if (span_is_any_case(name, "Host"))
        request->host = value;
    else if (span_is_any_case(name, "Content-Type"))
        request->content_type = value;
    else if (span_is_any_case(name, "Content-Encoding"))
        request->content_encoding = value;
    else if (span_is_any_case(name, "Accept"))
        add_line(request->accept, value);
    else if (span_is_any_case(name, "X-Forwarded-Proto"))
        request->forwarded_proto = value;
    else if (span_is_any_case(name, "X-Forwarded-Prefix"))
        request->forwarded_prefix = value;
    else if (span_is_any_case(name, "Origin"))
        request->origin = value;
    else if (span_is_any_case(name, "Access-Control-Request-Method"))
        request->requested_method = value;
    else if (span_is_any_case(name, "Access-Control-Request-Headers"))
        add_line(request->requested_headers, value);
    else if (span_is_any_case(name, "If-None-Match"))
        request->if_none_match = value;
    else if (span_is_any_case(name, "X-Request-Id"))
        targets->head->request_id = value;
    else if (span_is_any_case(name, "X-Forwarded-For"))
        targets->head->forwarded_for = value;
    return MHD_YES;
}

static enum MHD_Result read_parameter(void *argument, enum MHD_ValueKind kind, const char *key,
                                      size_t key_size, const char *value, size_t value_size) {
    Request *request = argument;
    if (key_size > 0 || value_size > 0) // "&&" holds nothing
        request->parameters[request->parameter_count++] =
            (Named){{key, key_size}, {value ? value : "", value_size}};
    return request->parameter_count < MAX_QUERY ? MHD_YES : MHD_NO;
}

// A request to a proxy names the whole URL, and a server must take that form too.
static const char *path_of(const char *url) {
    const char *scheme_end = url[0] == '/' ? NULL : strstr(url, "://");
    if (!scheme_end)
        return url;

    const char *path = strchr(scheme_end + strlen("://"), '/');
    return path ? path : "/";
}

bool head_has_room_for(const char *target) {
    // The request line, with its method and its version, must fit in half of the memory.
    enum { MAX_PARAMETERS_SENT = 128, MAX_TARGET = CONNECTION_MEMORY / 2 - 384 };

    const char *query = strchr(target, '?');
    if (!query)
        return true;

    size_t count = 0;
    for (const char *mark = query; mark; mark = strchr(mark + 1, '&'))
        count++;
    return count <= MAX_PARAMETERS_SENT && strlen(target) <= MAX_TARGET;
}

Head head_read(struct MHD_Connection *handle, const char *method, const char *url,
               Request *request) {
    Head head = {0};
    request->method = method;
    request->path = span_of(path_of(url));

    MHD_get_connection_values_n(handle, MHD_HEADER_KIND, read_header,
                                &(HeaderTargets){&head, request});
    MHD_get_connection_values_n(handle, MHD_GET_ARGUMENT_KIND, read_parameter, request);

    return head;
}

static const char *framing_error(const Head *head, bool is_http_1_0) {
    if (head->has_bad_name)
        return "A header's name holds a space or a byte that is not printable ASCII.";
    if (head->lengths + head->transfer_encodings > 1)
        return "The body's length is given twice. Send one Content-Length or one "
               "Transfer-Encoding.";
    if (head->transfer_encodings > 0 && (!head->is_chunked || is_http_1_0))
        return "The only Transfer-Encoding that is read is \"chunked\", in HTTP/1.1.";
    if (head->hosts > 1 || (head->hosts == 0 && !is_http_1_0))
        return "The request must have exactly one Host header.";
    return NULL;
}

bool head_check_framing(const Head *head, const char *version, Error *error) {
    const char *detail = framing_error(head, strcmp(version, MHD_HTTP_VERSION_1_0) == 0);
    if (detail)
        return FAIL(error, ERROR_INVALID_REQUEST, "%s", detail);
    return true;
}
