#include "codec/text/cells.h"

static bool is_separator(char byte, char separator) {
    return separator ? byte == separator : byte == ',' || byte == ';';
}

// Only a matching pair of quotes is dropped: half of "1,000" must not pass for a number.
static Span unwrap(Span cell) {
    cell = trim_blanks(cell);
    if (cell.size < 2)
        return cell;
    char mark = cell.data[0];
    Span inside = {cell.data + 1, cell.size - 2};
    bool quoted = (mark == '"' || mark == '\'') && cell.data[cell.size - 1] == mark;
    return quoted && !span_holds(inside, mark) ? trim_blanks(inside) : cell;
}

static Span last_cell(Span line, char separator) {
    size_t start = line.size;
    while (start > 0 && !is_separator(line.data[start - 1], separator))
        start--;
    return span_skip(line, start);
}

static Cells split(Span line, char separator) {
    for (Span end; (end = last_cell(line, separator)).size < line.size; line.size -= end.size + 1)
        if (unwrap(end).size > 0)
            return (Cells){line, true, separator};
    return (Cells){.rest = unwrap(line)};
}

Cells cells_of(Span line) {
    return split(line, '\0');
}

Cells cells_by_tabs(Span line) {
    Cells cells = split(line, '\t');
    return cells.separated ? cells : cells_of(line);
}

bool has_tabs_between_cells(Span line) {
    line = trim_blanks(line);
    const char *tab = memchr(line.data, '\t', line.size);
    return tab && !is_separator(span_end(trim_blanks(span_between(line.data, tab)))[-1], '\0');
}

// By RFC 4180, a cell in quotes may hold a separator, and has each quote in it twice. 0 if the text
// does not start with such a cell.
static size_t quoted_size(Span text) {
    if (!span_starts_with(text, "\""))
        return 0;
    for (size_t size = 1; size < text.size; size++)
        if (text.data[size] == '"' && !span_starts_with(span_skip(text, ++size), "\""))
            return size;
    return 0;
}

bool cells_next(Cells *cells, Span *cell) {
    Span rest = cells->separator == '\t' ? cells->rest : skip_blanks(cells->rest);
    if (rest.size == 0)
        return false;
    size_t size = cells->separated ? quoted_size(rest) : 0;
    while (size < rest.size && !(cells->separated ? is_separator(rest.data[size], cells->separator)
                                                  : leading_blank(span_skip(rest, size)) > 0))
        size++;
    *cell = unwrap((Span){rest.data, size});
    cells->rest = span_skip(rest, cells->separated && size < rest.size ? size + 1 : size);
    return true;
}

size_t cells_count(Cells cells) {
    size_t count = 0;
    for (Span cell; cells_next(&cells, &cell);)
        count++;
    return count;
}
