// The routes that check an output, and those that give inputs to test with.
#include "api/handlers.h"
#include "api/input.h"
#include "api/media.h"
#include "codec/zip.h"
#include "tutor/exam.h"
#include "tutor/package.h"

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
    return FAIL(error, ERROR_INVALID_REQUEST, "The form has no part named \"%s\". Use curl %s.",
                name, request->route.action->form);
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

static void count_verdict(const Request *request, Verdict verdict) {
    atomic_fetch_add(&request->service->verdicts[request->route.index].of[verdict], 1);
}

bool answer_check(Request *request, Error *error) {
    Context context = input_context(request, error);
    Submission submission = {0};
    Check check;
    if (!(request->is_multipart ? read_parts : read_fields)(request, &context, &submission) ||
        !check_output(&context, submission.cases, submission.output, &check))
        return false;
    count_verdict(request, check.comparison.verdict);
    const Mistake *likeness = mistake_like(&context, (Sample){submission.cases, .check = &check});
    return reply_with_json(request, check_json(&context, &check, likeness, &submission.notes));
}

bool answer_exam_input(Request *request, Error *error) {
    Context context = input_context(request, error);
    return reply_with_text(request, exam_input(tutor_of(request->route.problem), &context));
}

// curl gives both its -d and its --data-binary this type.
static const char *advise_on_line_breaks(const Request *request) {
    bool may_have_lost_them = request->body.size > 0 && !span_holds(request->body, '\n') &&
                              request->content_type &&
                              span_mentions(span_of(request->content_type), "urlencoded");
    return may_have_lost_them
               ? "The body has no line break. curl -d removes them: use --data-binary."
               : NULL;
}

bool answer_exam(Request *request, Error *error) {
    Context context = input_context(request, error);
    Span output = request->body.size > 0 ? request->body : span_of("");
    Exam exam;
    if ((request->is_multipart && !find_part(request, "output", &output, error)) ||
        !exam_judge(tutor_of(request->route.problem), &context, output,
                    advise_on_line_breaks(request), &exam))
        return false;
    count_verdict(request, exam.verdict);
    if (media_prefers_text(request)) {
        Printer printer = {.text.arena = context.arena};
        exam_report(&printer, &context, &exam);
        reply_with_text(request, buffer_span(&printer.text));
    } else {
        reply_with_json(request, exam_json(context.arena, &exam));
    }
    reply_add_header(&request->reply, "Vary", "Accept");
    reply_add_header(&request->reply, "X-Content-Type-Options", "nosniff");
    return true;
}

bool answer_test_list(Request *request, Error *error) {
    Json *root = json_object();
    Json *list = json_set(root, "tests", json_array());
    Context context = input_context(request, error);
    TestList tests = tests_of(tutor_of(request->route.problem), &context);
    for (size_t i = 0; i < tests.count; i++)
        json_push(list, named_test_json(tests.items[i]));
    return reply_with_json(request, root);
}

bool answer_test(Request *request, Error *error) {
    const Tutor *tutor = tutor_of(request->route.problem);
    Context context = input_context(request, error);
    Span name = route_argument(request->route, request->path);
    TestList tests = tests_of(tutor, &context);
    for (size_t i = 0; i < tests.count; i++)
        if (span_is(name, tests.items[i]->name))
            return reply_with_text(request, input_of_test(tutor, &context, tests.items[i]));
    return FAIL(error, ERROR_NOT_FOUND, "There is no test named %s; /%s/tests lists them.",
                quote(name).text, tutor->problem->name);
}

bool answer_test_archive(Request *request, Error *error) {
    Context context = input_context(request, error);
    Package package;
    if (!package_make(tutor_of(request->route.problem), &context, &package))
        return false;
    Buffer archive = {.arena = context.arena};
    zip_write(package.files, package.count, &archive);
    request->reply = reply_of(200, "application/zip", buffer_span(&archive));
    const char *disposition = string_printf(context.arena, "attachment; filename=\"%s.zip\"",
                                            request->route.problem->name);
    reply_copy_header(&request->reply, "Content-Disposition", span_of(disposition));
    return true;
}

bool answer_generate(Request *request, Error *error) {
    Context context = input_context(request, error);
    return reply_with_text(request, input_of_recipe(tutor_of(request->route.problem), &context,
                                                    request->query.recipe));
}
