#include "cli/stress/report.h"

#include "base/utf8.h"
#include "cli/files.h"
#include "cli/stress/summary.h"
#include "tutor/check.h"
#include "tutor/compare.h"

// What a program may print beyond the right answer's size before the rest is left out.
enum { MAX_EXTRA_OUTPUT = 64 * 1024, MAX_ERRORS = 4096 };

static Json *text_json(Arena *arena, Span bytes) {
    return json_string(showable_string(arena, bytes));
}

static void add_failure(Arena *arena, const Findings *findings, Json *object) {
    const Attempt *failure = findings->failure;
    const Run *run = &failure->run;
    Span expected = failure->check.expected;
    size_t errors_cut = run->errors.size > MAX_ERRORS ? run->errors.size - MAX_ERRORS : 0;
    json_set(object, "input", text_json(arena, failure->input));
    json_set(object, "expected", text_json(arena, expected));
    json_set(object, "output",
             text_json(arena, utf8_prefix(run->output, expected.size + MAX_EXTRA_OUTPUT)));
    json_set(object, "stderr", text_json(arena, span_skip(run->errors, errors_cut)));
    json_set(object, "is_shrunk", json_boolean(findings->is_shrunk));
    if (findings->origin.test)
        json_set(object, "test", named_test_json(findings->origin.test));
    if (failure->result == RESULT_WRONG_ANSWER && failure->check.mistake)
        json_set(object, "mistake", mistake_json(failure->check.mistake));
    if (run->ending == ENDED_BY_SIGNAL)
        json_set(object, "signal", json_integer(run->code));
    if (run->ending == ENDED_BY_EXIT && run->code != 0)
        json_set(object, "exit_status", json_integer(run->code));
    if (findings->sanitizer)
        json_set(object, "sanitizer", text_json(arena, span_of(findings->sanitizer)));
}

void report_as_json(const Hunt *hunt) {
    const Findings *findings = &hunt->findings;
    Arena *arena = hunt->context->arena;
    Result result = findings->failure ? findings->failure->result : RESULT_ACCEPTED;
    Json *object = json_object();
    json_set(object, "verdict", json_string(result_name(result)));
    json_set(object, "detail", json_string(summary_of(hunt->problem, arena, findings)));
    json_set(object, "runs", json_integer((int64_t)findings->runs));
    if (findings->failure)
        add_failure(arena, findings, object);
    print_json(arena, object);
}
