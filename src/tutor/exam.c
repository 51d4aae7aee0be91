#include "tutor/exam.h"

#include "base/utf8.h"
#include "tutor/report.h"

typedef struct {
    ExamPart items[MAX_TESTS];
    size_t count;
    Span input; // of them all
} Parts;

static bool make_parts(const Tutor *tutor, Context *context, Parts *parts, TestList *remaining) {
    TestList tests = tests_of(tutor, context);
    parts->count = 0;
    for (size_t i = 0; i < tests.count; i++) {
        if (tests.items[i]->is_large) {
            remaining->items[remaining->count++] = tests.items[i];
            continue;
        }
        ExamPart *part = &parts->items[parts->count++];
        *part = (ExamPart){tests.items[i], .input = input_of_test(tutor, context, tests.items[i])};
        if (!cases_read(tutor->problem, context, part->input, NULL, &part->cases))
            return false;
        part->expected = cases_answer(part->cases, context);
    }
    Buffer items = {.arena = context->arena};
    if (tutor->exam.join)
        tutor->exam.join(parts->items, parts->count, &items);
    else
        for (const ExamPart *part = parts->items; part < parts->items + parts->count; part++)
            buffer_append(&items, (Span){part->cases.data, part->cases.count * tutor->item_size});
    parts->input = input_of_items(tutor, context, items_in(&items, tutor->item_size));
    return context->arena->failure == ARENA_OK;
}

Span exam_input(const Tutor *tutor, Context *context) {
    Parts parts;
    return make_parts(tutor, context, &parts, &(TestList){0}) ? parts.input : span_of("");
}

// Takes `count` lines or tokens, and the white space after them up to the start of a line.
static Span take_share(Span *output, size_t count, Span (*take)(Span *rest)) {
    const char *start = output->data;
    while (count-- > 0)
        take(output);
    Span rest = *output;
    const char *next = take_token(&rest).data;
    const char *end = span_end(*output);
    *output = span_between(next == end ? end : output_line_start(*output, next), end);
    return span_between(start, output->data);
}

// Where each case has a line. With a line too many or too few, the lines after the first wrong one
// could belong to any test, so they are not used.
static void split_lines(Parts *parts, const Check *whole) {
    Span output = whole->output;
    bool has_all_values = has_right_values(whole->comparison.verdict);
    bool has_all_lines = output_count_filled_lines(output) == output_count_lines(whole->expected);
    for (ExamPart *part = parts->items; part < parts->items + parts->count; part++) {
        if (part + 1 == parts->items + parts->count)
            part->output = output;
        else if (has_all_values && !has_all_lines)
            part->output = take_share(&output, output_count_tokens(part->expected), take_token);
        else
            part->output = take_share(&output, part->cases.count, output_take_filled_line);
        if (!has_all_lines && !have_same_tokens(part->output, part->expected))
            return;
    }
}

// The output was read up to some test. If something is missing or unread after that, it is the
// error of that test, or of the next if that one is complete. Returns the test that gets something
// unread, or NULL.
static const ExamPart *split_by_problem(const Tutor *tutor, Arena *arena, Parts *parts,
                                        Span output) {
    Span unread = tutor->exam.split(arena, parts->items, parts->count, output);
    ExamPart *last = parts->items;
    while (last + 1 < parts->items + parts->count && last[1].output.data)
        last++;
    if (last->output.data && have_same_tokens(last->output, last->expected) &&
        last + 1 < parts->items + parts->count)
        last++;
    if (!last->output.data)
        last->output = span_of("");
    return output_is_blank(unread) ? NULL : last;
}

static bool judge_part(Context *context, const ExamPart *part, Observation *seen) {
    *seen = (Observation){part->test, .verdict = VERDICT_NOT_RUN};
    if (!part->output.data)
        return true;
    seen->input = part->input;
    seen->cases = part->cases;
    if (!check_output(context, part->cases, part->output, &seen->check))
        return false;
    seen->verdict = seen->check.comparison.verdict;
    return true;
}

static const Observation *find_first_failed(const Evidence *evidence, Verdict verdict) {
    for (size_t i = 0; i < evidence->test_count; i++)
        if (evidence->tests[i].verdict == verdict)
            return &evidence->tests[i];
    return NULL;
}

// The tests' values are right, so the error is in how they are put together.
static void blame_all(Exam *exam) {
    for (size_t i = 0; i < exam->evidence.test_count; i++)
        exam->evidence.tests[i].verdict =
            i == 0 || has_right_values(exam->verdict) ? exam->verdict : VERDICT_NOT_RUN;
    exam->first_failed = exam->evidence.tests;
    exam->is_own_output_known = false;
}

static bool judge_parts(const Tutor *tutor, Context *context, Parts *parts, Exam *exam) {
    Evidence *evidence = &exam->evidence;
    const ExamPart *unreadable = NULL;
    if (tutor->exam.split)
        unreadable = split_by_problem(tutor, context->arena, parts, exam->whole.check.output);
    else
        split_lines(parts, &exam->whole.check);
    evidence->test_count = parts->count;
    for (size_t i = 0; i < parts->count; i++) {
        if (!judge_part(context, &parts->items[i], &evidence->tests[i]))
            return false;
        if (&parts->items[i] == unreadable)
            evidence->tests[i].verdict = VERDICT_WRONG_ANSWER;
    }
    if (exam->verdict == VERDICT_ACCEPTED)
        return true;
    exam->first_failed = find_first_failed(evidence, exam->verdict);
    exam->is_own_output_known =
        !unreadable || (exam->first_failed && exam->first_failed->test != unreadable->test);
    if (!exam->first_failed)
        blame_all(exam);
    return true;
}

static const Observation *shown_of(const Exam *exam) {
    return exam->is_own_output_known ? exam->first_failed : &exam->whole;
}

// All that it has is right.
static bool ends_too_early(const Exam *exam) {
    const Comparison *comparison = &exam->whole.check.comparison;
    return comparison->verdict == VERDICT_WRONG_ANSWER && comparison->actual.found.size == 0 &&
           !comparison->is_within_line;
}

static void describe_success(const Exam *exam, Buffer *out) {
    buffer_printf(out,
                  "The output is right for all %zu small tests. The exam has not tested large "
                  "inputs, speed, the exit status, or each test as an input by itself. These "
                  "tests remain:",
                  exam->evidence.test_count);
    for (size_t i = 0; i < exam->remaining.count; i++)
        buffer_printf(out, " %s%s", exam->remaining.items[i]->name,
                      i + 1 < exam->remaining.count ? "," : ".");
}

static void describe_wrong_test(const Exam *exam, Buffer *out) {
    const Observation *failed = exam->first_failed;
    size_t lines = output_count_filled_lines(exam->whole.check.output);
    size_t right_lines = output_count_lines(exam->whole.check.expected);
    buffer_printf(out, "The output is not right for the test %s. %s", failed->test->name,
                  failed->check.detail);
    if (failed->verdict == VERDICT_WRONG_ANSWER && lines < right_lines)
        buffer_printf(out,
                      " The output has only %zu of %zu lines, so a line may be missing here or "
                      "just before.",
                      lines, right_lines);
}

static void describe_failure(const Exam *exam, Buffer *out) {
    const Check *whole = &exam->whole.check;
    const char *name = exam->first_failed->test->name;
    if (output_is_blank(whole->output))
        buffer_append_text(out, "The output is empty. Check that the program starts, reads the "
                                "input from stdin, and prints to stdout. A crash can also lose all "
                                "that was printed before it.");
    else if (span_holds(whole->output, '\0') || !utf8_is_valid(whole->output))
        buffer_printf(out,
                      "The output has bytes that are not text. Send what the program prints, "
                      "not the program itself. %s",
                      whole->detail);
    else if (ends_too_early(exam))
        buffer_printf(out,
                      "The output ends too early, in the test %s. The program may have "
                      "stopped or crashed there or later. %s",
                      name, shown_of(exam)->check.detail);
    else if (exam->is_own_output_known)
        describe_wrong_test(exam, out);
    else
        buffer_append_text(out, whole->detail);
}

// After a lost line, the test's output may be the next test's. A test that is missing in the middle
// may be lost because of those around it. And where the last test's output is short, the program
// may lose the end of every input.
static bool supports_guess(const Exam *exam) {
    const Evidence *evidence = &exam->evidence;
    const Observation *failed = exam->first_failed;
    if (!failed || !exam->is_own_output_known)
        return false;
    if (failed == &evidence->tests[evidence->test_count - 1])
        return !ends_too_early(exam);
    return ends_too_early(exam) ||
           (failed[1].verdict != VERDICT_NOT_RUN && !output_is_blank(failed->check.output));
}

bool exam_judge(const Tutor *tutor, Context *context, Span output, const char *advice, Exam *exam) {
    Parts parts;
    Observation *whole = &exam->whole;
    *exam = (Exam){.evidence.are_tests_parts_of_failure = true};
    if (!make_parts(tutor, context, &parts, &exam->remaining) ||
        !cases_read(tutor->problem, context, parts.input, NULL, &whole->cases) ||
        !check_output(context, whole->cases, output, &whole->check))
        return false;
    whole->input = parts.input;
    exam->verdict = whole->verdict = whole->check.comparison.verdict;
    if (!judge_parts(tutor, context, &parts, exam))
        return false;
    Buffer detail = {.arena = context->arena};
    (exam->first_failed ? describe_failure : describe_success)(exam, &detail);
    if (exam->first_failed && advice)
        buffer_printf(&detail, " %s", advice);
    exam->detail = buffer_span(&detail).data;
    exam->evidence.failure = exam->first_failed ? whole : NULL;
    exam->cause = diagnose(context, &exam->evidence);
    if (exam->cause.basis == BASIS_GUESS && !supports_guess(exam))
        exam->cause = (Cause){0};
    return context->arena->failure == ARENA_OK;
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
        json_set(reply, "output",
                 json_string(
                     showable_string(arena, utf8_prefix(failed->check.output, MAX_SHOWN_OUTPUT))));
    diagnosis_add_json(&exam->evidence, exam->cause, reply);
    Json *remaining = json_set(reply, "remaining", json_array());
    for (size_t i = 0; i < exam->remaining.count; i++)
        json_push(remaining, json_string(exam->remaining.items[i]->name));
    return reply;
}

void exam_report(Printer *printer, Context *context, const Exam *exam) {
    const Observation *failed = exam->first_failed;
    report_verdict(printer, exam->verdict, exam->detail);
    if (!failed)
        return;
    if (!exam->is_own_output_known)
        report_difference(printer, &exam->whole.check.comparison);
    report_input(printer,
                 string_printf(context->arena, "The input of the test %s", failed->test->name),
                 failed->input);
    if (exam->is_own_output_known) {
        report_difference(printer, &failed->check.comparison);
        report_picture(printer, context, failed);
    }
    report_tests(printer, &exam->evidence);
    report_cause(printer, exam->cause);
    if (!exam->cause.code && exam->is_own_output_known &&
        !output_is_blank(exam->whole.check.output))
        print_paragraph(printer, "Next",
                        "Run the program on this test's input alone. If it passes there, the error "
                        "depends on the tests around it.");
}
