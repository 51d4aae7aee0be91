#include "codec/place.h"

#include "base/utf8.h"

Span take_input_line(Span *rest) {
    Span line = {rest->data, 0};
    while (line.size < rest->size && !is_line_break(line.data[line.size]))
        line.size++;
    *rest = span_skip(*rest, line.size);
    if (rest->size > 0)
        *rest = span_skip(*rest, span_starts_with(*rest, "\r\n") ? 2 : 1);
    return line;
}

Place place_in(Span text, const char *spot) {
    Span rest = span_between(text.data, spot);
    for (size_t number = 1;; number++) {
        Span line = take_input_line(&rest);
        if (span_end(line) == spot)
            return (Place){number, utf8_length(line) + 1};
    }
}
