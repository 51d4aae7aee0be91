#include "tutor/check.h"

#include "problems/problem.h"
#include "tutor/compare.h"
#include "tutor/output.h"

static const Mistake OF_ANY_PROBLEM[] = {
    {"extra_lines", .detail = "The answer is there, among other lines. Print nothing else, such as "
                              "a prompt, a debug line or a timing."},
};

// Case by case, so that a mistake which does not fit is soon given up.
static bool is_written_by(const Mistake *mistake, Context *context, Cases cases, Span output,
                          Buffer *scratch) {
    bool reads_on = true;
    for (size_t i = 0; i < cases.count && reads_on; i++) {
        scratch->size = 0;
        reads_on = mistake->write(context, case_at(cases, i), scratch);
        if (!output_take_tokens(&output, buffer_span(scratch)))
            return false;
    }
    return output_is_blank(output);
}

static bool have_same_tokens(Span one, Span other) {
    return output_take_tokens(&one, other) && output_is_blank(one);
}

static bool is_among_other_lines(Span expected, Span output) {
    Span due = output_take_line(&expected);
    while (!output_is_blank(due) && output.size > 0)
        if (have_same_tokens(output_take_line(&output), due))
            due = output_take_line(&expected);
    return output_is_blank(due);
}

// The first that fits, or NULL. A blank output has too many causes to be given one.
static const Mistake *mistake_find(Context *context, Cases cases, Span expected, Span output) {
    if (output_is_blank(output))
        return NULL;
    Buffer scratch = {.arena = context->arena};
    for (const Mistake *mistake = tutor_of(cases.problem)->mistakes; mistake->code; mistake++)
        if (mistake->fits ? mistake->fits(context, cases.data, cases.count, output)
                          : is_written_by(mistake, context, cases, output, &scratch))
            return mistake;
    return is_among_other_lines(expected, output) ? OF_ANY_PROBLEM : NULL;
}

static Quoted name_character(Span character) {
    if (character.size == 0)
        return (Quoted){"the end of the output"};
    if (span_is(character, " "))
        return (Quoted){"a space"};
    return span_is(character, "\n") ? (Quoted){"a line break"} : quote(character);
}

static const char *describe(Context *context, Cases cases, const Comparison *comparison,
                            bool has_marks) {
    Buffer detail = {.arena = context->arena};
    if (comparison->verdict == VERDICT_ACCEPTED)
        buffer_append_text(&detail,
                           has_marks ? "The output is right." : "The output is exactly right.");
    else if (comparison->verdict == VERDICT_WRONG_ANSWER)
        tutor_of(cases.problem)->describe(context, cases.data, cases.count, comparison, &detail);
    else
        buffer_printf(&detail,
                      "The values are right, but the %s differs at line %zu, column %zu of "
                      "the output: expected %s, found %s.",
                      has_marks ? "punctuation" : "white space", comparison->place.line,
                      comparison->place.column, name_character(comparison->expected.found).text,
                      name_character(comparison->actual.found).text);
    return buffer_span(&detail).data;
}

bool check_output(Context *context, Cases cases, Span output, Check *check) {
    if (!output_normalise(context->arena, output, &output))
        return false;
    Span expected = cases_answer(cases, context);
    const char *marks = cases.problem->punctuation ? cases.problem->punctuation(context) : NULL;
    if (context->arena->failure != ARENA_OK)
        return false;
    Comparison comparison = output_compare(expected, output, marks);
    const char *detail = describe(context, cases, &comparison, marks != NULL);
    *check = (Check){comparison, detail, NULL, expected, output};
    if (comparison.verdict == VERDICT_WRONG_ANSWER)
        check->mistake =
            mistake_find(context, cases, output_without_marks(context->arena, expected, marks),
                         output_without_marks(context->arena, output, marks));
    return context->arena->failure == ARENA_OK;
}

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {[VERDICT_ACCEPTED] = "accepted",
                                        [VERDICT_PRESENTATION_ERROR] = "presentation_error",
                                        [VERDICT_WRONG_ANSWER] = "wrong_answer"};
    return NAMES[verdict];
}

enum { EXCERPT_LENGTH = 200 };

static Json *code_and_detail(const char *code, const char *detail) {
    Json *object = json_object();
    json_set(object, "code", json_string(code));
    json_set(object, "detail", json_string(detail));
    return object;
}

Json *mistake_json(const Mistake *mistake) {
    return code_and_detail(mistake->code, mistake->detail);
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
        Json *object = json_push(array, code_and_detail(note->kind->code, note->kind->detail));
        json_set(object, "line", json_integer((int64_t)note->line));
    }
    return array;
}

static Json *difference_json(Arena *arena, const Comparison *comparison) {
    Excerpts excerpts = excerpts_of(arena, comparison, EXCERPT_LENGTH);
    Json *object = json_object();
    json_set(object, "line", json_integer((int64_t)comparison->place.line));
    json_set(object, "column", json_integer((int64_t)comparison->place.column));
    json_set(object, "expected", json_string(excerpts.expected.text));
    json_set(object, "actual", json_string(excerpts.actual.text));
    return object;
}

Json *check_json(Context *context, const Check *check, const Notes *notes) {
    const Comparison *comparison = &check->comparison;
    Json *result = json_object();
    json_set(result, "verdict", json_string(verdict_name(comparison->verdict)));
    json_set(result, "detail", json_string(check->detail));
    if (comparison->verdict != VERDICT_ACCEPTED)
        json_set(result, "difference", difference_json(context->arena, comparison));
    if (check->mistake)
        json_set(result, "mistake", mistake_json(check->mistake));
    json_set(result, "notes", notes_json(notes));
    reading_add_json(&context->reading, result);
    return result;
}
