#include "tutor/exam.h"

#include "base/utf8.h"

typedef struct {
    ExamPart items[MAX_TESTS];
    size_t count;
    Span input; // of them all
} Parts;

// Those that it holds, or else those that must be run alone after it.
static TestList tests_of_exam(const Tutor *tutor, const Context *context, bool are_held) {
    TestList tests = tests_of(tutor, context);
    TestList chosen = {0};
    for (size_t i = 0; i < tests.count; i++) {
        const NamedTest *test = tests.items[i];
        if (are_held ? is_in_exam(test) : !is_in_exam(test) || test->needs_own_run)
            chosen.items[chosen.count++] = test;
    }
    return chosen;
}

static bool make_parts(const Tutor *tutor, Context *context, const NamedTest *through,
                       Parts *parts) {
    TestList tests = tests_of_exam(tutor, context, true);
    parts->count = 0;
    for (size_t i = 0; i < tests.count && (i == 0 || tests.items[i - 1] != through); i++) {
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

Span exam_input(const Tutor *tutor, Context *context, const NamedTest *through) {
    Parts parts;
    return make_parts(tutor, context, through, &parts) ? parts.input : span_of("");
}

// A long output keeps its verdict: past its start, only the length of white space is lost, which
// cannot make values right or wrong.
static Span judged_part_of(Arena *arena, Span output) {
    enum { KEPT_WHOLE = MAX_EXAM_OUTPUT / 3, MAX_GAP = 16 };
    char *part = output.size > MAX_EXAM_OUTPUT ? arena_alloc(arena, MAX_EXAM_OUTPUT) : NULL;
    if (!part)
        return output;
    size_t size = 0;
    for (size_t i = 0, gap = 0; i < output.size && size < MAX_EXAM_OUTPUT; i++) {
        unsigned char byte = (unsigned char)output.data[i];
        gap = byte == ' ' || (byte >= '\t' && byte <= '\r') ? gap + 1 : 0;
        if (size + UTF8_MAX_SIZE > MAX_EXAM_OUTPUT && (byte & 0xC0) != 0x80) // between characters
            break;
        if (gap <= MAX_GAP || size < KEPT_WHOLE)
            part[size++] = (char)byte;
    }
    return (Span){part, size};
}

// Takes `count` lines or tokens, and the white space after them up to the start of a line.
static Span take_share(Span *output, size_t count, Span (*take)(Span *rest)) {
    const char *start = output->data;
    while (count-- > 0)
        take(output);
    Span rest = *output;
    const char *next = take_token(&rest).data;
    const char *end = span_end(*output);
    *output = span_between(next == end ? end : line_start(*output, next), end);
    return span_between(start, output->data);
}

// Where each case has a line. With a line too many or too few, the lines after the first wrong one
// could belong to any test, so they are not used.
static void split_lines(Parts *parts, const Check *whole) {
    Span output = whole->output;
    bool has_all_values = has_right_values(whole->comparison.verdict);
    bool has_all_lines = count_filled_lines(output) == count_lines(whole->expected);
    for (ExamPart *part = parts->items; part < parts->items + parts->count; part++) {
        if (part + 1 == parts->items + parts->count)
            part->output = output;
        else if (has_all_values && !has_all_lines)
            part->output = take_share(&output, count_tokens(part->expected), take_token);
        else
            part->output = take_share(&output, part->cases.count, take_filled_line);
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
    return is_blank(unread) ? NULL : last;
}

static bool judge_part(Context *context, const ExamPart *part, Observation *seen) {
    if (!part->output.data)
        return true;
    seen->input = part->input;
    seen->cases = part->cases;
    if (!check_output(context, part->cases, part->output, &seen->check))
        return false;
    seen->verdict = seen->check.comparison.verdict;
    return true;
}

// The tests' values are right, so the error is in how they are put together.
static void blame_all(Exam *exam) {
    for (size_t i = 0; i < exam->evidence.test_count; i++) {
        Observation *seen = &exam->evidence.tests[i];
        bool is_blamed = seen->input.data && (i == 0 || has_right_values(exam->verdict));
        seen->verdict = is_blamed ? exam->verdict : VERDICT_NOT_RUN;
    }
    exam->first_failed = exam->evidence.tests;
    exam->is_own_output_known = false;
}

// The lines after the last answer, if all the answers before them have the right values. They
// belong to no test.
static Span lines_after_answers(const Check *whole) {
    const Comparison *comparison = &whole->comparison;
    Side actual = comparison->actual;
    bool has_all_answers = comparison->verdict == VERDICT_WRONG_ANSWER &&
                           comparison->expected.found.size == 0 && !comparison->is_within_line;

    if (!has_all_answers || !is_blank(span_between(actual.line.data, actual.spot)))
        return span_of("");
    return span_between(actual.line.data, span_end(whole->output));
}

static bool judge_parts(const Tutor *tutor, Context *context, Parts *parts, Exam *exam) {
    Evidence *evidence = &exam->evidence;
    const ExamPart *unreadable = NULL;
    evidence->test_count = parts->count;
    for (size_t i = 0; i < parts->count; i++)
        evidence->tests[i] = (Observation){parts->items[i].test, .verdict = VERDICT_NOT_RUN};
    if (is_blank(exam->whole.check.output)) // a crash in any test can lose all of it
        return true;

    Check answers = exam->whole.check;
    size_t surplus = lines_after_answers(&answers).size;
    if (surplus > 0 &&
        !check_output(context, exam->whole.cases,
                      (Span){answers.output.data, answers.output.size - surplus}, &answers))
        return false;

    if (tutor->exam.split)
        unreadable = split_by_problem(tutor, context->arena, parts, answers.output);
    else
        split_lines(parts, &answers);

    for (size_t i = 0; i < parts->count; i++) {
        if (!judge_part(context, &parts->items[i], &evidence->tests[i]))
            return false;
        if (&parts->items[i] == unreadable)
            evidence->tests[i].verdict = VERDICT_WRONG_ANSWER;
    }
    if (exam->verdict == VERDICT_ACCEPTED || surplus > 0)
        return true;

    exam->first_failed = first_test_with(evidence, exam->verdict);
    exam->is_own_output_known =
        !unreadable || (exam->first_failed && exam->first_failed->test != unreadable->test);
    if (!exam->first_failed)
        blame_all(exam);
    return true;
}

// All that it has is right.
static bool ends_too_early(const Exam *exam) {
    const Comparison *comparison = &exam->whole.check.comparison;
    return comparison->verdict == VERDICT_WRONG_ANSWER && comparison->actual.found.size == 0 &&
           !comparison->is_within_line;
}

static void describe_success(const Exam *exam, Buffer *out) {
    if (exam->evidence.test_count < exam->small.count) {
        buffer_printf(out,
                      "The output is right for this exam, which is cut after %zu of its %zu tests.",
                      exam->evidence.test_count, exam->small.count);
        return;
    }
    buffer_printf(
        out,
        "The output is right for all %zu tests in the exam. The exam has not tested large "
        "inputs, speed, the exit status, or each test as an input by itself. These "
        "tests remain:",
        exam->evidence.test_count);
    for (size_t i = 0; i < exam->remaining.count; i++)
        buffer_printf(out, " %s%s", exam->remaining.items[i]->name,
                      i + 1 < exam->remaining.count ? "," : ".");
}

static void describe_wrong_test(const Exam *exam, Buffer *out) {
    const Observation *failed = exam->first_failed;
    size_t lines = count_filled_lines(exam->whole.check.output);
    size_t right_lines = count_lines(exam->whole.check.expected);
    buffer_printf(out, "The output first goes wrong in the test %s. %s", failed->test->name,
                  failed->check.detail);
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
        buffer_append_text(
            out, "The output is empty, so it cannot show where the program fails. A crash in any "
                 "test can lose all that was printed before it. Check also that the program "
                 "starts, reads the "
                 "input from stdin, and prints to stdout.");
    else if (span_holds(whole->output, '\0') || !utf8_is_valid(whole->output))
        buffer_append_text(out, "The output has bytes that are not text. Send what the program "
                                "prints, not the program itself.");
    else if (lines_after_answers(whole).size > 0)
        buffer_printf(out,
                      "Every answer is right, and other lines follow the last one. The first of "
                      "them is \"%s\". The program may go wrong where the input ends: it must stop "
                      "when a read finds nothing more.",
                      first_line_of(out->arena, lines_after_answers(whole)));
    else if (!exam->first_failed)
        buffer_printf(out,
                      "The output does not begin as an answer does, so it cannot show where the "
                      "program fails. Its first line is \"%s\".",
                      first_line_of(out->arena, whole->output));
    else if (ends_too_early(exam))
        buffer_printf(out,
                      "The output ends too early, in the test %s. The program may have "
                      "stopped or crashed there or later.",
                      exam->first_failed->test->name);
    else if (exam->is_own_output_known)
        describe_wrong_test(exam, out);
    else
        buffer_printf(out,
                      "The output first goes wrong in the test %s. In the exam's own input: %s",
                      exam->first_failed->test->name, whole->detail);
}

// An output that only stops shows no mistake in the values.
static Cause cause_of(Context *context, const Exam *exam) {
    Cause cause = diagnose(context, &exam->evidence);
    if (ends_too_early(exam))
        return cause.mistake && cause.mistake->is_about_stopping ? cause : (Cause){0};
    return cause;
}

// Every answer starts with a number. A traceback, for one, says nothing of the test that caused it.
static void blame_none_unless_explained(Exam *exam) {
    Span output = exam->whole.check.output;
    if (exam->cause.code || take_number(&output, &(int64_t){0}))
        return;
    for (size_t i = 0; i < exam->evidence.test_count; i++)
        exam->evidence.tests[i].verdict = VERDICT_NOT_RUN;
    exam->first_failed = NULL;
}

// The lengths, in tests, of the longest exam that passes and of the shortest that fails.
typedef struct {
    size_t passing;
    size_t failing;
} Bounds;

// The service keeps nothing. But a search by halves always takes the same way to a length, so the
// length tells what was known before it.
static Bounds bounds_after(const Exam *exam) {
    size_t length = exam->evidence.test_count;
    Bounds bounds = {0, exam->small.count};

    while (length != bounds.failing) {
        size_t middle = (bounds.passing + bounds.failing) / 2;
        if (length == middle)
            break;
        *(length < middle ? &bounds.failing : &bounds.passing) = middle;
    }

    *(exam->verdict == VERDICT_ACCEPTED ? &bounds.passing : &bounds.failing) = length;
    return bounds;
}

// The last step of the search for the shortest exam that fails. It names no exam to run, since the
// reply to an exam that was run before would lead round in a circle.
static ExamStep end_of_search(Arena *arena, const Exam *exam, Bounds bounds) {
    const NamedTest *last = exam->small.items[bounds.failing - 1];
    const char *condition = "";
    if (exam->verdict == VERDICT_ACCEPTED && bounds.failing < exam->small.count)
        condition = " If you have not seen that exam fail, run it first.";
    else if (exam->verdict != VERDICT_ACCEPTED && bounds.passing > 0)
        condition = " That holds if you have seen the exam pass with one test less.";

    const char *detail = string_printf(
        arena,
        "The search ends here: the shortest exam that fails is the one that is cut after the test "
        "%s.%s Run the test %s alone. If it passes there, that exam is the input to debug.",
        last->name, condition, last->name);
    return (ExamStep){.test = last, .shortest = last, .detail = detail};
}

static ExamStep step_by_halves(Arena *arena, const Exam *exam) {
    Bounds bounds = bounds_after(exam);
    if (bounds.failing - bounds.passing == 1)
        return end_of_search(arena, exam, bounds);

    const NamedTest *through = exam->small.items[(bounds.passing + bounds.failing) / 2 - 1];
    const char *detail =
        string_printf(arena, "Run a %s exam, which is cut after the test %s.",
                      exam->verdict == VERDICT_ACCEPTED ? "longer" : "shorter", through->name);
    return (ExamStep){.through = through, .detail = detail};
}

static ExamStep step_with_test(Arena *arena, const NamedTest *test, bool cuts_exam) {
    const char *then = cuts_exam
                           ? "run the exam that is cut after it"
                           : "the error needs the other tests, and this exam is the input to debug";

    return (ExamStep){.test = test,
                      .through = cuts_exam ? test : NULL,
                      .detail =
                          string_printf(arena, "Run the test %s alone. If it passes there, %s.",
                                        test->name, then)};
}

static ExamStep next_step(Arena *arena, const Exam *exam) {
    const Observation *failed = exam->first_failed;
    size_t length = exam->evidence.test_count;
    bool is_whole = length == exam->small.count;

    if (exam->verdict == VERDICT_ACCEPTED && is_whole)
        return (ExamStep){.test = exam->remaining.items[0],
                          .detail = "Run each of the tests that remain, alone."};
    if (lines_after_answers(&exam->whole.check).size > 0) // every input has an end
        return step_with_test(arena, exam->small.items[0], false);
    if (!failed)
        return step_by_halves(arena, exam);

    // To cut a cut exam again could lead round in a circle, where a later test spoils an earlier
    // one.
    return step_with_test(arena, failed->test,
                          is_whole && failed != &exam->evidence.tests[length - 1]);
}

static const char *detail_of(Arena *arena, const Exam *exam, const char *joined_lines) {
    Buffer detail = {.arena = arena};
    (has_failed(&exam->whole) ? describe_failure : describe_success)(exam, &detail);
    if (!exam->first_failed)
        return buffer_span(&detail).data;

    const char *note = rare_values_note(&exam->evidence);
    if (note)
        buffer_printf(&detail, " %s", note);
    if (joined_lines && count_lines(exam->whole.check.expected) > 1)
        buffer_printf(&detail, " %s", joined_lines);
    return buffer_span(&detail).data;
}

bool exam_judge(const Tutor *tutor, Context *context, const NamedTest *through, Span output,
                const char *joined_lines, Exam *exam) {
    Parts parts;
    Observation *whole = &exam->whole;
    *exam = (Exam){.evidence.are_tests_parts_of_failure = true,
                   .small = tests_of_exam(tutor, context, true),
                   .remaining = tests_of_exam(tutor, context, false)};

    if (!make_parts(tutor, context, through, &parts) ||
        !cases_read(tutor->problem, context, parts.input, NULL, &whole->cases) ||
        !check_output(context, whole->cases, judged_part_of(context->arena, output), &whole->check))
        return false;
    whole->input = parts.input;
    exam->verdict = whole->verdict = whole->check.comparison.verdict;

    if (!judge_parts(tutor, context, &parts, exam))
        return false;

    if (exam->first_failed || lines_after_answers(&whole->check).size > 0) {
        exam->evidence.failure = whole;
        exam->cause = cause_of(context, exam);
        blame_none_unless_explained(exam);
    }

    exam->detail = detail_of(context->arena, exam, joined_lines);
    exam->next = next_step(context->arena, exam);
    return context->arena->failure == ARENA_OK;
}
