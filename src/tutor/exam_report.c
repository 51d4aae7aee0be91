// An exam's result, in words and as JSON.
#include "tutor/exam.h"

#include "base/utf8.h"
#include "tutor/report.h"

static void describe_success(const Exam *exam, Buffer *out) {
    if (exam->evidence.test_count < exam->small.count) {
        buffer_printf(out,
                      "The output is right for this exam, which is cut after %zu of its %zu tests.",
                      exam->evidence.test_count, exam->small.count);
        return;
    }

    buffer_printf(out,
                  "The output is right for all %zu tests in the exam. The exam has not tested "
                  "large inputs, speed, the exit status, or each test as an input by itself. These "
                  "tests remain:",
                  exam->evidence.test_count);
    for (size_t i = 0; i < exam->remaining.count; i++)
        buffer_printf(out, " %s%s", exam->remaining.items[i]->name,
                      i + 1 < exam->remaining.count ? "," : ".");
}

static void describe_wrong_test(const Exam *exam, Buffer *out) {
    const Observation *failed = exam->first_failed;
    buffer_printf(out, "The output first goes wrong in the test %s. %s", failed->test->name,
                  failed->check.detail);

    size_t lines = count_filled_lines(exam->whole.check.output);
    size_t right_lines = count_lines(exam->whole.check.expected);
    if (failed->verdict == VERDICT_WRONG_ANSWER && lines < right_lines)
        buffer_printf(out,
                      " The output has only %zu of %zu lines, so a line may be missing here or "
                      "just before.",
                      lines, right_lines);
}

static const char *first_line_of(Arena *arena, Span output) {
    enum { MAX_QUOTED = 200 };
    Span line = trim_blanks(span_before(take_filled_line(&output), "\n"));
    return valid_string(arena, utf8_prefix(line, MAX_QUOTED));
}

static void describe_failure(const Exam *exam, Buffer *out) {
    const Check *whole = &exam->whole.check;
    if (is_blank(whole->output))
        buffer_append_text(out, "The output is empty, so it cannot show where the program fails. A "
                                "crash in any test can lose all that was printed before it. Check "
                                "also that the program starts, reads the input from stdin, and "
                                "prints to stdout.");
    else if (span_holds(whole->output, '\0') || !utf8_is_valid(whole->output))
        buffer_append_text(out, "The output has bytes that are not text. Send what the program "
                                "prints, not the program itself.");
    else if (exam->extra_lines.size > 0)
        buffer_printf(out,
                      "Every answer is right, and other lines follow the last one. The first of "
                      "them is \"%s\". The program may go wrong where the input ends: it must stop "
                      "when a read finds nothing more.",
                      first_line_of(out->arena, exam->extra_lines));
    else if (!exam->first_failed)
        buffer_printf(out,
                      "The output does not begin as an answer does, so it cannot show where the "
                      "program fails. Its first line is \"%s\".",
                      first_line_of(out->arena, whole->output));
    else if (exam->ends_too_early)
        buffer_printf(out,
                      "The output ends too early, in the test %s. The program may have stopped or "
                      "crashed there or later.",
                      exam->first_failed->test->name);
    else if (exam->is_own_output_known)
        describe_wrong_test(exam, out);
    else
        buffer_printf(out,
                      "The output first goes wrong in the test %s. In the exam's own input: %s",
                      exam->first_failed->test->name, whole->detail);
}

const char *exam_in_words(Arena *arena, const Exam *exam, const char *joined_lines) {
    Buffer detail = {.arena = arena};
    if (has_failed(&exam->whole))
        describe_failure(exam, &detail);
    else
        describe_success(exam, &detail);
    if (!exam->first_failed)
        return buffer_span(&detail).data;

    const char *note = rare_values_note(&exam->evidence);
    if (note)
        buffer_printf(&detail, " %s", note);
    if (joined_lines && count_lines(exam->whole.check.expected) > 1)
        buffer_printf(&detail, " %s", joined_lines);
    return buffer_span(&detail).data;
}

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
