// The route that judges a program's output, and says why it is wrong.
#include "api/handlers.h"

#include "api/input.h"
#include "judge/json.h"

typedef struct {
    Cases cases;
    Notes notes;
    Span output;
} Submission;

static bool find_part(const Request *request, const char *name, Span *value, Error *error) {
    for (size_t i = 0; i < request->part_count; i++) {
        if (span_is(request->parts[i].name, name)) {
            *value = request->parts[i].value;
            return true;
        }
    }
    return FAIL(error, ERROR_INVALID_REQUEST,
                "The form has no part named \"%s\". Use curl -F input=@in.txt -F output=@out.txt.",
                name);
}

static bool read_parts(Request *request, Context *context, Submission *submission) {
    Span input;
    return find_part(request, "input", &input, context->error) &&
           find_part(request, "output", &submission->output, context->error) &&
           cases_read(request->route.problem, context, input, &submission->notes,
                      &submission->cases);
}

static bool read_fields(Request *request, Context *context, Submission *submission) {
    static const char *const NAMES[] = {"input", "output"};
    JsonValue root;
    JsonValue fields[COUNT_OF(NAMES)];
    return input_parse_json(request, &root, context->error) &&
           json_fields(&root, NAMES, COUNT_OF(NAMES), fields, context->error) &&
           input_read_string(request->route.problem, context, &fields[0], &submission->notes,
                             &submission->cases) &&
           json_read_string(&fields[1], "the program's output, as a string", &submission->output,
                            context->error);
}

bool answer_check(Request *request, Error *error) {
    Context context = input_context(request, error);
    Submission submission = {0};
    Judgement judgement;
    if (!(request->is_multipart ? read_parts : read_fields)(request, &context, &submission) ||
        !judge_output(&context, submission.cases, submission.output, &judgement))
        return false;
    atomic_fetch_add(
        &request->service->verdicts[request->route.index].of[judgement.comparison.verdict], 1);
    return reply_with_json(request, judgement_json(&context, &judgement, &submission.notes));
}
