#include "tutor/output.h"

#include "codec/encoding.h"

bool output_take_tokens(Span *output, Span tokens) {
    for (Span token; (token = take_token(&tokens)).size > 0;)
        if (!span_equals(token, take_token(output)))
            return false;
    return true;
}

bool have_same_tokens(Span one, Span other) {
    return output_take_tokens(&one, other) && is_blank(one);
}

bool output_normalise(Arena *arena, Span bytes, Span *output) {
    Decoded decoded;
    if (!decode(arena, bytes, &decoded))
        return false;
    *output = decoded.text;
    if (!span_holds(decoded.text, '\r'))
        return true;
    char *start = arena_alloc(arena, decoded.text.size);
    if (!start)
        return false;
    char *out = start;
    for (Span rest = decoded.text; rest.size > 0; rest = span_skip(rest, 1))
        if (!span_starts_with(rest, "\r\n"))
            *out++ = rest.data[0];
    *output = span_between(start, out);
    return true;
}
