#include "problems/skyline/rows.h"

#include "codec/text/numeral.h"
#include "problems/skyline/solver.h"

static const NoteKind COUNT_LINE = {
    "count_line",
    "The first line gives the number of records; the judge's input has no such line."};
static const NoteKind ONE_CITY = {"blank_line",
                                  "A blank line stands between buildings. It does not start "
                                  "another case: the judge reads one city."};

static const RecordForm FORM = {
    .name = "building",
    .example = "1 11 15",
    .fields = BUILDING_FIELDS,
    .field_count = BUILDING_FIELD_COUNT,
    .blank_line = &ONE_CITY,
    .topic = "skyline",
};

Rows rows_open(TextReader *text, ColumnOrder order) {
    return (Rows){.records = {text, &FORM, .order = order}};
}

static bool take_count_line(Rows *rows, const Line *line) {
    if (rows->records.count > 0 || rows->announced_at.line > 0)
        return false;
    Numeral count = numeral_of(line->first);
    if (count.kind != NUMERAL_WHOLE || cells_count(line->cells) != 1)
        return false;
    rows->announced_count = count.value;
    rows->announced_at = line_place(line, line->first.data);
    text_skip_line(rows->records.text, line, &COUNT_LINE);
    return true;
}

static bool check_count(const Rows *rows) {
    Error *error = rows->records.text->error;
    if (rows->announced_at.line == 0 || rows->announced_count == (int64_t)rows->records.count)
        return true;
    error->place = rows->announced_at;
    return FAIL(error, ERROR_INVALID_TEXT,
                "Line %zu holds only a number, which is read as the count of buildings, but the "
                "text goes on with %zu of them. Correct the count, or remove the line.",
                error->place.line, rows->records.count);
}

static bool read_listed(Rows *rows, int64_t *values) {
    Line line = rows->listing;
    Span rest = line.first = line.cells.rest;
    const char *end = *rest.data == '(' ? memchr(rest.data, ')', rest.size) : NULL;
    if (!end)
        return TEXT_FAIL(rows->records.text, &line, rest.data,
                         "On line %zu, %s is not a building in brackets, such as \"(1,11,5)\".",
                         line.number, quote(rest).text);
    line.cells = cells_of(span_between(rest.data + 1, end));
    rest = trim_blanks(span_between(end + 1, span_end(rest)));
    bool has_mark = rest.size > 0 && span_holds(span_of(",;."), *rest.data);
    rows->listing.cells.rest = trim_blanks(span_skip(rest, has_mark));
    return records_read_line(&rows->records, &line, values);
}

static ReadResult read_tolerantly(Rows *rows, int64_t *values) {
    Line line;
    ReadResult result;
    do
        result = records_find_line(&rows->records, &line);
    while (result == READ_ONE && take_count_line(rows, &line));
    if (result != READ_ONE)
        return result == READ_END && check_count(rows) ? READ_END : READ_FAILED;
    if (!span_starts_with(line.first, "("))
        return records_read_line(&rows->records, &line, values) ? READ_ONE : READ_FAILED;
    rows->listing = (Line){line.number, line.text, .cells.rest = trim_blanks(line.text)};
    return read_listed(rows, values) ? READ_ONE : READ_FAILED;
}

ReadResult rows_next(Rows *rows, int64_t *values) {
    if (rows->listing.cells.rest.size > 0)
        return read_listed(rows, values) ? READ_ONE : READ_FAILED;
    return records_take_clean(&FORM, &rows->records, values) ? READ_ONE
                                                             : read_tolerantly(rows, values);
}
