// The routes that judge a program's output: against the client's input, or against the exam.
#include "service/api/handlers.h"

#include "tutor/exam.h"
#include "tutor/report.h"

#include <inttypes.h>

typedef struct {
    Cases cases;
    Notes notes;
    Span output;
} Attempt;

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

static bool read_parts(Request *request, Context *context, Attempt *attempt) {
    Span input;
    if (!find_part(request, "input", &input, context->error) ||
        !find_part(request, "output", &attempt->output, context->error))
        return false;

    return cases_read(request->route.problem, context, input, &attempt->notes, &attempt->cases);
}

static bool read_fields(Request *request, Context *context, Attempt *attempt) {
    static const char *const NAMES[] = {"input", "output"};
    JsonValue root;
    JsonValue fields[COUNT_OF(NAMES)];
    if (!input_parse_json(request, &root, context->error) ||
        !json_fields(&root, NAMES, COUNT_OF(NAMES), fields, context->error))
        return false;

    if (!input_read_string(request->route.problem, context, &fields[0], &attempt->notes,
                           &attempt->cases))
        return false;
    return json_read_string(&fields[1], "the program's output, as a string", &attempt->output,
                            context->error);
}

// By the index in TUTORS.
typedef atomic_uint_fast64_t VerdictCounts[MAX_TUTORS][VERDICT_WRONG_ANSWER + 1];

static VerdictCounts checks;
static VerdictCounts exams;

static void count_verdict(VerdictCounts counts, const Request *request, Verdict verdict) {
    for (size_t i = 0; i < MAX_TUTORS && TUTORS[i]; i++)
        if (TUTORS[i]->problem == request->route.problem)
            atomic_fetch_add(&counts[i][verdict], 1);
}

static void print_verdicts(VerdictCounts counts, const char *name, const char *meaning,
                           Buffer *out) {
    metrics_print_heading(out, name, "counter", meaning);
    for (size_t i = 0; TUTORS[i]; i++)
        for (size_t verdict = 0; verdict < COUNT_OF(counts[i]); verdict++)
            buffer_printf(out, "%s{problem=\"%s\",verdict=\"%s\"} %" PRIuFAST64 "\n", name,
                          TUTORS[i]->problem->name, verdict_name((Verdict)verdict),
                          atomic_load(&counts[i][verdict]));
}

void print_verdict_metrics(Buffer *out) {
    print_verdicts(checks, "uvad_verdicts_total", "Outputs checked, by problem and verdict.", out);
    print_verdicts(exams, "uvad_exams_total", "Exams judged, by problem and verdict.", out);
}

// For a reply that is JSON or words, as Accept prefers. The words may hold a client's bytes.
static bool add_headers_of_choice(Request *request) {
    reply_add_header(&request->reply, "Vary", "Accept");
    reply_add_header(&request->reply, "X-Content-Type-Options", "nosniff");
    return true;
}

static bool refuse_test(const Request *request, const char *parameter, const char *wanted,
                        Error *error) {
    error->has_parameter = true;
    error->parameter = excerpt(span_of(parameter));
    return FAIL(error, ERROR_INVALID_PARAMETER,
                "\"%s\" is %s; it must be the name of %s. /%s/tests lists the tests.", parameter,
                quote(request->query.test).text, wanted, request->route.problem->name);
}

// The test is NULL if the query names none.
static bool read_test(const Request *request, Context *context, const char *parameter,
                      const NamedTest **test) {
    Span name = request->query.test;
    *test = name.data ? test_named(tutor_of(request->route.problem), context, name) : NULL;
    return *test || !name.data || refuse_test(request, parameter, "a test", context->error);
}

bool answer_check(Request *request, Error *error) {
    Context context = input_context(request, error);
    const NamedTest *test;
    if (!read_test(request, &context, "test", &test))
        return false;

    Attempt attempt = {0};
    bool is_read = request->is_multipart ? read_parts(request, &context, &attempt)
                                         : read_fields(request, &context, &attempt);
    Check check;
    if (!is_read || !check_output(&context, attempt.cases, attempt.output, &check))
        return false;

    count_verdict(checks, request, check.comparison.verdict);

    Sample sample = {attempt.cases, .check = &check};
    const Mistake *similar = mistake_like(&context, sample);
    if (test && hint_agrees_with(&context, test, sample))
        check.hint = test->hint;

    if (media_prefers_text(request)) {
        Printer printer = {.text.arena = context.arena};
        report_check(&printer, &check, similar);
        reply_with_text(request, buffer_span(&printer.text));
    } else {
        reply_with_json(request, check_json(&context, &check, similar, &attempt.notes));
    }
    return add_headers_of_choice(request);
}

static bool read_through(const Request *request, Context *context, const NamedTest **through) {
    if (!read_test(request, context, "through", through))
        return false;
    if (!*through || is_in_exam(*through))
        return true;
    return refuse_test(request, "through", "a test that is in the exam", context->error);
}

bool answer_exam_input(Request *request, Error *error) {
    Context context = input_context(request, error);
    const NamedTest *through;
    if (!read_through(request, &context, &through))
        return false;

    const Tutor *tutor = tutor_of(request->route.problem);
    return reply_with_text(request, exam_input(tutor, &context, through));
}

// A header goes into a line for a shell only if it has nothing that a shell would obey.
static const char *plain_or(const char *header, const char *otherwise) {
    static const char PLAIN[] = LETTERS_AND_DIGITS ".-_:/[]";
    if (!header || *header == '\0' || *header == '-')
        return otherwise;
    return header[strspn(header, PLAIN)] == '\0' ? header : otherwise;
}

// Where each proxy adds its own scheme to a list, the first is the client's.
static bool client_uses_tls(const Request *request) {
    Span schemes = span_of(request->forwarded_proto ? request->forwarded_proto : "");
    return span_is_any_case(trim_blanks(span_before(schemes, ",")), "https");
}

// The problem's routes, as the client reaches them.
static const char *base_url(Request *request) {
    Buffer url = {.arena = &request->arena};
    buffer_append_text(&url, client_uses_tls(request) ? "https://" : "");
    buffer_append_text(&url, plain_or(request->host, "localhost:8080"));

    Span prefix = span_of(plain_or(request->forwarded_prefix, ""));
    for (Span part; (part = take_token_between(&prefix, "/")).size > 0;)
        buffer_printf(&url, "/%.*s", (int)part.size, part.data);

    buffer_printf(&url, "/%s", request->route.problem->name);
    return buffer_span(&url).data;
}

static void print_step_as_command(Printer *printer, Request *request, ExamStep step) {
    const char *url = base_url(request);
    const char *name = step.test ? step.test->name : step.through->name;

    if (step.test && step.through)
        print(printer, "For that exam, add ?through=%s to both addresses of your last command.\n",
              name);

    if (step.shortest)
        print(printer, "  curl -so exam-through-%s.in '%s/exam?through=%s'\n", name, url, name);

    if (step.test)
        print(printer,
              "  curl -so %s.in '%s/tests/%s' && ./my-program <%s.in | curl -sH Accept:text/plain "
              "-F input=@%s.in -F output=@- '%s/check'\n",
              name, url, name, name, name, url);
    else
        print(printer,
              "  curl -s '%s/exam?through=%s' | ./my-program | curl -sH Accept:text/plain "
              "--data-binary @- '%s/exam?through=%s'\n",
              url, name, url, name);
}

// curl gives both its -d and its --data-binary this type.
static const char *advise_on_line_breaks(const Request *request) {
    const char *type = request->content_type;
    bool is_from_curl = type && span_mentions(span_of(type), "urlencoded");
    bool is_one_line = request->body.size > 0 && !span_holds(request->body, '\n');
    if (!is_from_curl || !is_one_line)
        return NULL;
    return "The body has no line break. curl -d removes them: use --data-binary.";
}

bool answer_exam(Request *request, Error *error) {
    Context context = input_context(request, error);
    const NamedTest *through;
    if (!read_through(request, &context, &through))
        return false;

    Span output = request->body.size > 0 ? request->body : span_of("");
    if (request->is_multipart && !find_part(request, "output", &output, error))
        return false;

    Exam exam;
    if (!exam_judge(tutor_of(request->route.problem), &context, through, output,
                    advise_on_line_breaks(request), &exam))
        return false;

    count_verdict(exams, request, exam.verdict);

    if (media_prefers_text(request)) {
        Printer printer = {.text.arena = context.arena};
        exam_report(&printer, &context, &exam);
        print_step_as_command(&printer, request, exam.next);
        reply_with_text(request, buffer_span(&printer.text));
    } else {
        reply_with_json(request, exam_json(context.arena, &exam));
    }

    return add_headers_of_choice(request);
}

uint64_t cost_of_exam(const Request *request) {
    enum { FIXED_WORK = 128 * 1024, WEIGHT = 32 };
    size_t size = request->body.size;
    return FIXED_WORK + size + WEIGHT * at_most(size, MAX_EXAM_OUTPUT);
}
