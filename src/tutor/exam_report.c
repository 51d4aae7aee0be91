// An exam's result, as JSON and in words.
#include "tutor/exam.h"

#include "base/utf8.h"
#include "tutor/report.h"

static Json *step_json(ExamStep step) {
    Json *object = json_object();
    if (step.test)
        json_set(object, "test", json_string(step.test->name));
    if (step.through)
        json_set(object, "through", json_string(step.through->name));
    if (step.shortest)
        json_set(object, "shortest", json_string(step.shortest->name));
    json_set(object, "detail", json_string(step.detail));
    return object;
}

Json *exam_json(Arena *arena, const Exam *exam) {
    enum { MAX_SHOWN_OUTPUT = 4096 };
    const Observation *failed = exam->first_failed;
    Json *reply = json_object();
    json_set(reply, "verdict", json_string(verdict_name(exam->verdict)));
    json_set(reply, "detail", json_string(exam->detail));
    json_set(reply, "passed",
             json_integer((int64_t)count_tests(&exam->evidence, VERDICT_ACCEPTED)));
    json_set(reply, "total", json_integer((int64_t)exam->evidence.test_count));
    if (failed) {
        json_set(reply, "test", named_test_json(failed->test));
        json_set(reply, "input", json_string(failed->input.data));
        json_set(reply, "expected", json_string(failed->check.expected.data));
    }
    if (failed && exam->is_own_output_known)
        json_set(
            reply, "output",
            json_string(valid_string(arena, utf8_prefix(failed->check.output, MAX_SHOWN_OUTPUT))));
    diagnosis_add_json(&exam->evidence, exam->cause, reply);
    Json *remaining = json_set(reply, "remaining", json_array());
    for (size_t i = 0; i < exam->remaining.count; i++)
        json_push(remaining, json_string(exam->remaining.items[i]->name));
    json_set(reply, "next", step_json(exam->next));
    return reply;
}

static void report_failure(Printer *printer, Context *context, const Exam *exam) {
    const Observation *failed = exam->first_failed;
    if (!exam->is_own_output_known)
        report_difference(printer, &exam->whole.check);
    report_input(printer,
                 string_printf(context->arena, "The input of the test %s", failed->test->name),
                 failed->input);
    if (exam->is_own_output_known) {
        report_difference(printer, &failed->check);
        report_picture(printer, context, failed);
    }
    report_tests(printer, &exam->evidence, exam->verdict);
}

void exam_report(Printer *printer, Context *context, const Exam *exam) {
    report_verdict(printer, exam->verdict, exam->detail);
    if (exam->first_failed)
        report_failure(printer, context, exam);
    report_cause(printer, exam->cause);
    print_paragraph(printer, "Next", exam->next.detail);
}
