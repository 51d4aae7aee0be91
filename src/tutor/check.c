#include "tutor/check.h"

static Quoted name_character(Span character) {
    if (character.size == 0)
        return (Quoted){"the end of the output"};
    if (span_is(character, " "))
        return (Quoted){"a space"};
    return span_is(character, "\n") ? (Quoted){"a line break"} : quote(character);
}

static const char *describe(Context *context, Cases cases, Check *check) {
    const Comparison *comparison = &check->comparison;
    bool has_marks = punctuation_of(cases.problem, context) != NULL;
    if (comparison->verdict == VERDICT_ACCEPTED)
        return has_marks ? "The output is right." : "The output is exactly right.";

    Buffer detail = {.arena = context->arena};
    if (comparison->verdict == VERDICT_WRONG_ANSWER)
        tutor_of(cases.problem)->describe(context, cases, comparison, &check->spot, &detail);
    else
        buffer_printf(&detail,
                      "The values are right, but the %s differs at line %zu, column %zu of "
                      "the output: expected %s, found %s.",
                      has_marks ? "punctuation" : "white space", comparison->place.line,
                      comparison->place.column, name_character(comparison->expected.found).text,
                      name_character(comparison->actual.found).text);
    return buffer_span(&detail).data;
}

// Where each case has one line of the output.
static InputSpot spot_of_line(Cases cases, const Comparison *comparison) {
    if (cases.count == 0 || comparison->verdict == VERDICT_ACCEPTED)
        return (InputSpot){0};
    size_t index = comparison->verdict == VERDICT_WRONG_ANSWER ? comparison->expected_line_index
                                                               : comparison->place.line - 1;
    index = index < cases.count ? index : cases.count - 1;
    return (InputSpot){true, index, .input_line = cases.problem->line_of(cases.data, index)};
}

// Undoes a byte-order mark, UTF-16 and CRLF.
static Span normalised(Arena *arena, Span bytes) {
    Span text = decode(arena, bytes).text;
    char *start = span_holds(text, '\r') ? arena_alloc(arena, text.size) : NULL;
    if (!start)
        return text;

    char *out = start;
    for (; text.size > 0; text = span_skip(text, 1))
        if (!span_starts_with(text, "\r\n"))
            *out++ = *text.data;
    return span_between(start, out);
}

bool check_output(Context *context, Cases cases, Span output, Check *check) {
    output = normalised(context->arena, output);
    Span expected = cases_answer(cases, context);
    if (context->arena->failure != ARENA_OK)
        return false;

    *check = (Check){.expected = expected, .output = output};
    if (cases.problem->items_of) {
        const char *marks = punctuation_of(cases.problem, context);
        check->comparison = output_compare(expected, output, marks);
    } else {
        check->comparison = output_compare_lines(expected, output);
        check->spot = spot_of_line(cases, &check->comparison);
    }
    check->detail = describe(context, cases, check);
    return context->arena->failure == ARENA_OK;
}

Span values_of(Context *context, Cases cases, Span output) {
    const char *marks = punctuation_of(cases.problem, context);
    if (!marks)
        return output;

    Buffer copy = {.arena = context->arena};
    buffer_append(&copy, output);
    for (size_t i = 0; i < copy.size; i++)
        if (span_holds(span_of(marks), copy.data[i]))
            copy.data[i] = ' ';
    return buffer_span(&copy);
}

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {
        [VERDICT_ACCEPTED] = "accepted",
        [VERDICT_PRESENTATION_ERROR] = "presentation_error",
        [VERDICT_WRONG_ANSWER] = "wrong_answer",
        [VERDICT_RUNTIME_ERROR] = "runtime_error",
        [VERDICT_TIME_LIMIT] = "time_limit_exceeded",
        [VERDICT_OUTPUT_LIMIT] = "output_limit_exceeded",
        [VERDICT_COMPILE_ERROR] = "compile_error",
        [VERDICT_NOT_RUN] = "not_run",
    };
    return NAMES[verdict];
}

Json *coded_json(const char *code, const char *detail) {
    Json *object = json_object();
    json_set(object, "code", json_string(code));
    json_set(object, "detail", json_string(detail));
    return object;
}

Json *named_test_json(const NamedTest *test) {
    Json *object = json_object();
    json_set(object, "name", json_string(test->name));
    json_set(object, "about", json_string(test->about));
    json_set(object, "hint", json_string(test->hint));
    return object;
}

static Json *notes_json(const Notes *notes) {
    Json *array = json_array();
    for (const Note *note = notes->items; note < notes->items + notes->count; note++) {
        Json *object = json_push(array, coded_json(note->kind->code, note->kind->detail));
        json_set(object, "line", json_integer((int64_t)note->line));
    }
    return array;
}

static Json *difference_json(Arena *arena, const Check *check) {
    enum { EXCERPT_LENGTH = 200 };
    const Comparison *comparison = &check->comparison;
    Excerpts excerpts = excerpts_of(arena, comparison, EXCERPT_LENGTH);
    Json *object = json_object();
    json_set(object, "line", json_integer((int64_t)comparison->place.line));
    json_set(object, "column", json_integer((int64_t)comparison->place.column));
    json_set(object, "expected", json_string(excerpts.expected.text));
    json_set(object, "actual", json_string(excerpts.actual.text));
    json_set(object, "expected_offset", json_integer((int64_t)excerpts.expected.before));
    json_set(object, "actual_offset", json_integer((int64_t)excerpts.actual.before));
    if (check->spot.has_case)
        json_set(object, "case", json_integer((int64_t)check->spot.case_index));
    if (check->spot.has_x)
        json_set(object, "x", json_integer(check->spot.x));
    if (check->spot.input_line > 0)
        json_set(object, "input_line", json_integer(check->spot.input_line));
    return object;
}

Json *check_json(Context *context, const Check *check, const Mistake *similar, const Notes *notes) {
    const Comparison *comparison = &check->comparison;
    Json *result = json_object();
    json_set(result, "verdict", json_string(verdict_name(comparison->verdict)));
    json_set(result, "detail", json_string(check->detail));
    if (comparison->verdict != VERDICT_ACCEPTED)
        json_set(result, "difference", difference_json(context->arena, check));
    if (similar)
        json_set(result, "mistake", coded_json(similar->code, similar->detail));
    if (check->hint)
        json_set(result, "hint", json_string(check->hint));
    json_set(result, "notes", notes_json(notes));
    reading_add_json(&context->reading, result);
    return result;
}
