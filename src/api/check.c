// The route that judges a program's output, and says why it is wrong.
#include "api/handlers.h"

#include "api/input.h"

typedef struct {
    Cases cases;
    Notes notes;
    Span output;
} Submission;

static bool find_part(const Request *request, const char *name, Span *value, Fault *fault) {
    for (size_t i = 0; i < request->part_count; i++) {
        if (span_is(request->parts[i].name, name)) {
            *value = request->parts[i].value;
            return true;
        }
    }
    return FAIL(fault, FAULT_INVALID_REQUEST,
                "The form has no part named \"%s\". Use curl -F input=@in.txt -F output=@out.txt.",
                name);
}

static bool read_parts(Call *call, Context *context, Submission *submission) {
    Span input;
    return find_part(&call->request, "input", &input, context->fault) &&
           find_part(&call->request, "output", &submission->output, context->fault) &&
           input_read_text(call->route.problem, context, input, &submission->notes,
                           &submission->cases);
}

static bool read_fields(Call *call, Context *context, Submission *submission) {
    static const char *const NAMES[] = {"input", "output"};
    JsonValue root;
    JsonValue fields[COUNT_OF(NAMES)];
    return input_parse_json(call, &root, context->fault) &&
           json_fields(&root, NAMES, COUNT_OF(NAMES), fields, context->fault) &&
           input_read_string(call->route.problem, context, &fields[0], &submission->notes,
                             &submission->cases) &&
           json_read_string(&fields[1], "the program's output, as a string", &submission->output,
                            context->fault);
}

// Case by case, so that a mistake which does not fit is soon given up.
static bool explains_output(const Mistake *mistake, Context *context, const Submission *submission,
                            Buffer *scratch) {
    Span output = submission->output;
    bool reads_on = true;
    for (size_t i = 0; i < submission->cases.count && reads_on; i++) {
        scratch->size = 0;
        reads_on = mistake->write(context, case_at(submission->cases, i), scratch);
        if (!output_take_tokens(&output, buffer_span(scratch)))
            return false;
    }
    return output_is_blank(output);
}

static Json *code_and_detail(const char *code, const char *detail) {
    Json *object = json_object();
    json_set(object, "code", json_string(code));
    json_set(object, "detail", json_string(detail));
    return object;
}

static void add_mistake(Json *result, Context *context, const Submission *submission) {
    Buffer scratch = {.arena = context->arena};
    for (const Mistake *mistake = submission->cases.problem->mistakes; mistake->code; mistake++) {
        if (explains_output(mistake, context, submission, &scratch)) {
            json_set(result, "mistake", code_and_detail(mistake->code, mistake->detail));
            return;
        }
    }
}

static Quoted name_character(Span character) {
    if (character.size == 0)
        return (Quoted){"the end of the output"};
    if (span_is(character, " "))
        return (Quoted){"a space"};
    return span_is(character, "\n") ? (Quoted){"a line break"} : quote(character);
}

static Json *detail_json(Context *context, Cases cases, const Comparison *comparison) {
    Buffer detail = {.arena = context->arena};
    if (comparison->verdict == VERDICT_ACCEPTED)
        buffer_append_text(&detail, "The output is exactly right.");
    else if (comparison->verdict == VERDICT_WRONG_ANSWER)
        cases.problem->describe(context, cases.data, cases.count, comparison, &detail);
    else
        buffer_printf(
            &detail,
            "The values are right, but the white space differs at line %zu, column %zu of "
            "the output: expected %s, found %s.",
            comparison->place.line, comparison->place.column,
            name_character(comparison->expected.found).text,
            name_character(comparison->actual.found).text);
    return json_string(buffer_span(&detail).data);
}

static Json *difference_json(Arena *arena, const Comparison *comparison) {
    Json *object = json_object();
    json_set(object, "line", json_integer((int64_t)comparison->place.line));
    json_set(object, "column", json_integer((int64_t)comparison->place.column));
    json_set(object, "expected", json_string(side_excerpt(arena, &comparison->expected)));
    json_set(object, "actual", json_string(side_excerpt(arena, &comparison->actual)));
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

static Json *result_json(Context *context, const Submission *submission,
                         const Comparison *comparison) {
    static const char *const VERDICTS[] = {[VERDICT_ACCEPTED] = "accepted",
                                           [VERDICT_PRESENTATION_ERROR] = "presentation_error",
                                           [VERDICT_WRONG_ANSWER] = "wrong_answer"};
    Json *result = json_object();
    json_set(result, "verdict", json_string(VERDICTS[comparison->verdict]));
    json_set(result, "detail", detail_json(context, submission->cases, comparison));
    if (comparison->verdict != VERDICT_ACCEPTED)
        json_set(result, "difference", difference_json(context->arena, comparison));
    if (comparison->verdict == VERDICT_WRONG_ANSWER)
        add_mistake(result, context, submission);
    json_set(result, "notes", notes_json(&submission->notes));
    return result;
}

bool answer_check(Call *call, Fault *fault) {
    Context context = input_context(call, fault);
    Submission submission = {0};
    if (!(call->is_multipart ? read_parts : read_fields)(call, &context, &submission) ||
        !output_normalise(context.arena, submission.output, &submission.output))
        return false;
    Buffer expected = {.arena = context.arena};
    cases_answer_text(submission.cases, &context, &expected);
    if (context.arena->failure != ARENA_OK)
        return false;
    Comparison comparison = output_compare(buffer_span(&expected), submission.output);
    return reply_with_json(call, result_json(&context, &submission, &comparison));
}
