#include "ops/origins.h"

#include "base/span.h"

// Sets `rest` to NULL after the last one.
static Span take_origin(const char **rest) {
    const char *start = *rest + strspn(*rest, " ");
    const char *end = start + strcspn(start, ",");
    *rest = *end ? end + 1 : NULL;
    while (end > start && end[-1] == ' ')
        end--;
    return span_between(start, end);
}

// A browser sends "scheme://host[:port]". With a path, even "/", an entry could never match.
static bool is_origin(Span origin) {
    const char *mark = memmem(origin.data, origin.size, "://", strlen("://"));
    if (!mark || mark == origin.data)
        return span_is(origin, "null");
    Span host = span_between(mark + strlen("://"), span_end(origin));
    return host.size > 0 && strcspn(host.data, "/*?# \t\r\n") >= host.size;
}

bool origins_are_valid(const char *origins) {
    if (strcmp(origins, "*") == 0 || strcmp(origins, "none") == 0)
        return true;
    while (origins)
        if (!is_origin(take_origin(&origins)))
            return false;
    return true;
}

bool origins_include(const char *origins, const char *origin) {
    while (origins)
        if (span_is_any_case(take_origin(&origins), origin))
            return true;
    return false;
}
