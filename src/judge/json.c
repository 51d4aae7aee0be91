#include "judge/json.h"

#include "codec/text/excerpt.h"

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

Json *notes_json(const Notes *notes) {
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

Json *judgement_json(Context *context, const Judgement *judgement, const Notes *notes) {
    const Comparison *comparison = &judgement->comparison;
    Json *result = json_object();
    json_set(result, "verdict", json_string(verdict_name(comparison->verdict)));
    json_set(result, "detail", json_string(judgement->detail));
    if (comparison->verdict != VERDICT_ACCEPTED)
        json_set(result, "difference", difference_json(context->arena, comparison));
    if (judgement->mistake)
        json_set(result, "mistake", mistake_json(judgement->mistake));
    json_set(result, "notes", notes_json(notes));
    reading_add_json(&context->reading, result);
    return result;
}
