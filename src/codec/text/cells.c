#include "codec/text/cells.h"

// Only a matching pair of quotes is dropped: half of "1,000" must not pass for a number.
Span without_quotes(Span cell) {
    cell = trim_blanks(cell);
    if (cell.size < 2)
        return cell;

    char mark = cell.data[0];
    if ((mark != '"' && mark != '\'') || cell.data[cell.size - 1] != mark)
        return cell;

    Span inside = {cell.data + 1, cell.size - 2};
    return span_holds(inside, mark) ? cell : trim_blanks(inside);
}

static bool is_any_separator(char byte) {
    return byte == ',' || byte == ';' || byte == '\t';
}

Span without_empty_cells_at_end(Span line) {
    for (;;) {
        size_t start = line.size;
        while (start > 0 && !is_any_separator(line.data[start - 1]))
            start--;

        if (start == 0 || without_quotes(span_skip(line, start)).size > 0)
            return line;
        line.size = start - 1;
    }
}

Cells cells_of(Span line) {
    line = without_empty_cells_at_end(line);
    if (span_holds(line, ',') || span_holds(line, ';'))
        return cells_at(line, COMMA_OR_SEMICOLON);
    return cells_at(without_quotes(line), BLANKS);
}

size_t quoted_size(Span text) {
    if (!span_starts_with(text, "\""))
        return 0;

    for (size_t size = 1; size < text.size; size++) {
        if (text.data[size] != '"')
            continue;
        size++;
        if (size == text.size || text.data[size] != '"')
            return size;
    }
    return 0;
}

static bool starts_with_separator(Span text, char separator) {
    if (separator == BLANKS)
        return leading_blank(text) > 0;
    if (separator == COMMA_OR_SEMICOLON)
        return *text.data == ',' || *text.data == ';';
    return *text.data == separator;
}

bool cells_next(Cells *cells, Span *cell) {
    if (!cells->rest.data)
        return false;

    Span rest = skip_to_cell(cells->rest, cells->separator);
    if (cells->separator == BLANKS && rest.size == 0)
        return false;

    size_t size = quoted_size(rest);
    while (size < rest.size && !starts_with_separator(span_skip(rest, size), cells->separator))
        size++;
    *cell = without_quotes((Span){rest.data, size});

    if (size == rest.size)
        cells->rest = (Span){0};
    else
        cells->rest = span_skip(rest, cells->separator == BLANKS ? size : size + 1);
    return true;
}

size_t cells_count(Cells cells) {
    size_t count = 0;
    for (Span cell; cells_next(&cells, &cell);)
        count++;
    return count;
}
