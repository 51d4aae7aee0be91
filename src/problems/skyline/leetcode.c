// Skyline as LeetCode 218 writes it: [[left,right,height],...] in, [[x,height],...] out.
#include "codec/place.h"
#include "codec/text/numeral.h"
#include "problems/skyline/skyline.h"

static const size_t FIELD_AT[] = {FIELD_LEFT, FIELD_RIGHT, FIELD_HEIGHT};

static const char NAME[] = "buildings";
static const char HEADING[] = "Input";

typedef struct {
    Span text;
    Span rest; // never starts with white space
    uint32_t line;
    Error *error;
    Reading *reading;
    bool has_name; // a label comes before the list, so the text may be a copy of a whole page
    uint32_t last_line_of_list;
} Scanner;

// Passes over `size` bytes, and then over white space.
static void advance(Scanner *scanner, size_t size) {
    Span rest = skip_blanks(span_skip(scanner->rest, size));
    while (rest.size > 0 && is_line_break(*rest.data)) {
        if (!span_starts_with(rest, "\r\n"))
            scanner->line++;
        rest = skip_blanks(span_skip(rest, 1));
    }
    scanner->rest = rest;
}

static bool take(Scanner *scanner, const char *word) {
    bool is_there = span_starts_with(scanner->rest, word);
    if (is_there)
        advance(scanner, strlen(word));
    return is_there;
}

static void take_fence(Scanner *scanner) {
    if (!span_starts_with(scanner->rest, "```"))
        return;

    Span fence = {scanner->rest.data, strspn(scanner->rest.data, "`abcdefghijklmnopqrstuvwxyz+")};
    reading_add_skipped(scanner->reading, scanner->line, fence);
    advance(scanner, fence.size);
}

static const char *after_space(const char *text) {
    return text + strspn(text, " \t\r\n");
}

// A traceback may quote code such as "buildings = sorted(buildings)", which is no list of numbers.
static bool starts_list(const char *text) {
    if (*text != '[')
        return false;

    const char *first = after_space(text + 1);
    return *first == ']' || (*first == '[' && strspn(after_space(first + 1), "0123456789+-") > 0);
}

// Where the label first stands before a list, with or without its mark; or NULL.
static const char *find_label(Span text, const char *label, char mark) {
    for (const char *found; (found = span_find(text, label)); text = span_after(text, label)) {
        const char *next = after_space(found + strlen(label));
        if (starts_list(*next == mark ? after_space(next + 1) : next))
            return found;
    }
    return NULL;
}

// LeetCode's page shows a list after "buildings =", or directly below the heading "Input".
static const char *find_name(Span text) {
    const char *name = find_label(text, NAME, '=');
    const char *heading = find_label(text, HEADING, ':');
    return !name || (heading && heading < name) ? heading : name;
}

// Reports each line that ends before `end`.
static void skip_lines_before(Scanner *scanner, const char *end) {
    while (scanner->rest.size > 0) {
        Span rest = scanner->rest;
        Span line = take_input_line(&rest);
        if (span_end(line) > end)
            return;
        reading_add_skipped(scanner->reading, scanner->line, line);
        advance(scanner, line.size);
    }
}

// It skips what LeetCode's page shows before the list.
static Scanner scanner_open(Span text, Error *error, Reading *reading) {
    const char *name = find_name(text);
    Scanner scanner = {text, text, 1, error, reading, .has_name = name != NULL};
    advance(&scanner, 0);
    if (name) {
        skip_lines_before(&scanner, name);
        advance(&scanner, (size_t)(name - scanner.rest.data));
    }

    take_fence(&scanner);
    if (take(&scanner, HEADING))
        take(&scanner, ":");
    if (take(&scanner, NAME))
        take(&scanner, "=");
    return scanner;
}

static bool point_at(const Scanner *scanner, const char *spot) {
    scanner->error->place = place_in(scanner->text, spot);
    return false;
}

// An error at the end of the text points behind the last word, and not at an empty line below.
static bool refuse(const Scanner *scanner, const char *wanted) {
    Span found = scanner->rest;
    const char *spot = found.data;
    while (found.size == 0 && spot > scanner->text.data && (unsigned char)spot[-1] <= ' ')
        spot--;

    point_at(scanner, spot);
    return FAIL(scanner->error, ERROR_INVALID_TEXT,
                "Line %zu has %s where LeetCode's form has %s. That form is "
                "[[left,right,height],...], such as [[2,9,10],[3,7,15]].",
                scanner->error->place.line,
                found.size > 0 ? quote(take_input_line(&found)).text : "its end", wanted);
}

static bool expect(Scanner *scanner, const char *mark) {
    return take(scanner, mark) || refuse(scanner, quote(span_of(mark)).text);
}

static bool read_number(Scanner *scanner, const Field *field, int64_t *value) {
    Span digits = {scanner->rest.data, strspn(scanner->rest.data, "0123456789+-.")};
    Numeral numeral = numeral_of(digits);
    if (numeral.kind == NUMERAL_NONE || numeral.kind == NUMERAL_GROUPED)
        return refuse(scanner, "a whole number");
    if (!numeral_fits(numeral, digits, field, scanner->error))
        return point_at(scanner, digits.data);

    *value = numeral.value;
    advance(scanner, digits.size);
    return true;
}

static bool read_building(Scanner *scanner, Building *building) {
    const char *start = scanner->rest.data;
    int64_t values[BUILDING_FIELD_COUNT];
    for (size_t i = 0; i < BUILDING_FIELD_COUNT; i++)
        if (!expect(scanner, i == 0 ? "[" : ",") ||
            !read_number(scanner, &BUILDING_FIELDS[FIELD_AT[i]], &values[FIELD_AT[i]]))
            return false;

    if (!expect(scanner, "]"))
        return false;
    if (!building_make(values, building, scanner->error))
        return point_at(scanner, start);
    return true;
}

static bool read_list(Scanner *scanner, Buffer *buildings, Buffer *lines) {
    if (!expect(scanner, "["))
        return false;

    for (bool is_first = true;; is_first = false) {
        scanner->last_line_of_list = scanner->line;
        if (take(scanner, "]"))
            return true;
        if (!is_first && !take(scanner, ","))
            return refuse(scanner, "\",\" or \"]\"");

        Building building;
        ITEMS_ADD(lines, scanner->line);
        if (!read_building(scanner, &building))
            return false;
        ITEMS_ADD(buildings, building);
    }
}

// Whether the text after the list may be a part of it that a wrong bracket has cut off.
static bool may_continue_list(const Scanner *scanner) {
    Span rest = scanner->rest;
    if (span_holds(span_of("[],0123456789"), *rest.data))
        return true;

    Span line = take_input_line(&rest);
    return scanner->line == scanner->last_line_of_list &&
           strcspn(line.data, "[]0123456789") < line.size;
}

static bool skip_rest(Scanner *scanner) {
    const char *second = find_name(scanner->rest);
    if (second) {
        point_at(scanner, second);
        return FAIL(scanner->error, ERROR_INVALID_TEXT,
                    "The text holds two lists of buildings, and the second is on line %zu. Send "
                    "one at a time.",
                    scanner->error->place.line);
    }

    take(scanner, ";");
    take_fence(scanner);
    if (scanner->has_name && !may_continue_list(scanner))
        skip_lines_before(scanner, span_end(scanner->rest));

    return scanner->rest.size == 0 || refuse(scanner, "nothing more");
}

bool leetcode_read(Context *context, TextReader *text, Buffer *cases) {
    // The judge's statement has no say over this form.
    if (text->notes)
        text->notes->count = 0;

    Scanner scanner = scanner_open(text->rest, context->error, text->reading);
    Buffer buildings = {.arena = context->arena};
    Buffer lines = {.arena = context->arena};
    if (is_digit(*scanner.rest.data))
        suggest_format(FORMAT_JUDGE, &context->error->remedy);

    if (!read_list(&scanner, &buildings, &lines) || !skip_rest(&scanner))
        return false;

    City city = {(void *)buildings.data, buildings.size / sizeof(Building), (void *)lines.data};
    ITEMS_ADD(cases, city);
    return true;
}

bool skyline_recognise(Span text, Remedy *remedy) {
    bool is_json_object = text.data[strspn(text.data, " \t\r\n")] == '{';
    Scanner scanner = scanner_open(text, NULL, NULL);
    if (is_json_object || !take(&scanner, "["))
        return false;

    bool is_list = take(&scanner, "[") || (take(&scanner, "]") && scanner.rest.size == 0);
    if (is_list)
        suggest_format(FORMAT_LEETCODE, remedy);
    return is_list;
}

void leetcode_write_answer(Arena *arena, const City *city, Buffer *out) {
    Outline outline = skyline_solve(arena, city->buildings, city->count);

    buffer_append_text(out, "[");
    for (size_t i = 0; i < outline.count; i++) {
        buffer_append_text(out, i == 0 ? "[" : ",[");
        buffer_append_integer(out, outline.points[i].x, ',');
        buffer_append_integer(out, outline.points[i].height, ']');
    }

    buffer_append_text(out, "]\n");
    outline_free(arena, outline);
}
