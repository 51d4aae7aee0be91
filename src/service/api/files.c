// The routes that serve what is embedded in the binary: the two pages and the specification.
#include "base/embedded.h"
#include "service/api/handlers.h"

static const char SECURITY_POLICY[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for "
    "'script'";

static const char *media_type(const char *name) {
    static const struct {
        const char *extension;
        const char *type;
    } TYPES[] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".yaml", "application/yaml"},
    };

    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < COUNT_OF(TYPES); i++)
        if (strcmp(extension, TYPES[i].extension) == 0)
            return TYPES[i].type;

    return "application/octet-stream";
}

static bool is_cached(const Request *request, const EmbeddedFile *file) {
    // The header may hold several tags.
    const char *known = request->if_none_match;
    return known && (strcmp(known, "*") == 0 || strstr(known, file->etag));
}

bool answer_file(Request *request, Error *error) {
    const char *fixed = request->route.action->file;
    Span name = fixed ? span_of(fixed) : span_skip(request->path, strlen("/"));
    const EmbeddedFile *file = embedded_file(WEB_FILES, name);
    if (!file)
        return route_refuse(request->path, error);

    // A 304 keeps its body here so that its Content-Length is true; the server does not send it.
    Reply *reply = &request->reply;
    *reply = reply_of(is_cached(request, file) ? 304 : 200, media_type(file->name), file->bytes);
    reply_add_header(reply, "ETag", file->etag);
    reply_add_header(reply, "Cache-Control", "no-cache");
    reply_add_header(reply, "X-Content-Type-Options", "nosniff");
    reply_add_header(reply, "Content-Security-Policy", SECURITY_POLICY);
    return true;
}

// The page's links are relative, as is this one, so that both work under a proxy's prefix.
bool answer_docs_with_slash(Request *request, Error *error) {
    request->reply = (Reply){.status = 308};
    reply_add_header(&request->reply, "Location", "../docs");
    return true;
}
