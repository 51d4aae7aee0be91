#include "tutor/exam.h"

#include "base/utf8.h"
#include "tutor/exam_parts.h"

Span exam_input(const Tutor *tutor, Context *context, const NamedTest *through) {
    ExamParts parts;
    return exam_parts_make(tutor, context, through, &parts) ? parts.input : span_of("");
}

// A long output keeps its verdict: past its start, only the length of white space is lost, which
// cannot make values right or wrong.
static Span judged_part_of(Arena *arena, Span output) {
    enum { KEPT_WHOLE = MAX_EXAM_OUTPUT / 3, MAX_GAP = 16 };
    char *part = output.size > MAX_EXAM_OUTPUT ? arena_alloc(arena, MAX_EXAM_OUTPUT) : NULL;
    if (!part)
        return output;

    size_t size = 0;
    size_t gap = 0;
    for (size_t i = 0; i < output.size && size < MAX_EXAM_OUTPUT; i++) {
        unsigned char byte = (unsigned char)output.data[i];
        bool starts_character = (byte & 0xC0) != 0x80;
        if (starts_character && size + UTF8_MAX_SIZE > MAX_EXAM_OUTPUT)
            break;

        bool is_space = byte == ' ' || (byte >= '\t' && byte <= '\r');
        gap = is_space ? gap + 1 : 0;
        if (gap <= MAX_GAP || size < KEPT_WHOLE)
            part[size++] = (char)byte;
    }
    return (Span){part, size};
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

static bool ends_too_early(const Comparison *comparison) {
    return comparison->verdict == VERDICT_WRONG_ANSWER && comparison->actual.found.size == 0 &&
           !comparison->is_within_line;
}

static bool judge_whole(const Tutor *tutor, Context *context, Span input, Span output, Exam *exam) {
    Observation *whole = &exam->whole;
    if (!cases_read(tutor->problem, context, input, NULL, &whole->cases) ||
        !check_output(context, whole->cases, judged_part_of(context->arena, output), &whole->check))
        return false;

    whole->input = input;
    exam->verdict = whole->verdict = whole->check.comparison.verdict;
    exam->extra_lines = lines_after_answers(&whole->check);
    exam->ends_too_early = ends_too_early(&whole->check.comparison);
    return true;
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

static bool judge_parts(const Tutor *tutor, Context *context, ExamParts *parts, Exam *exam) {
    Evidence *evidence = &exam->evidence;
    evidence->test_count = parts->count;
    for (size_t i = 0; i < parts->count; i++)
        evidence->tests[i] = (Observation){parts->items[i].test, .verdict = VERDICT_NOT_RUN};

    Check answers = exam->whole.check;
    if (is_blank(answers.output)) // a crash in any test can lose all of it
        return true;

    bool has_extra_lines = exam->extra_lines.size > 0;
    Span without_them = {answers.output.data, answers.output.size - exam->extra_lines.size};
    if (has_extra_lines && !check_output(context, exam->whole.cases, without_them, &answers))
        return false;

    const ExamPart *unreadable = exam_parts_split(tutor, context->arena, parts, &answers);
    for (size_t i = 0; i < parts->count; i++) {
        if (!judge_part(context, &parts->items[i], &evidence->tests[i]))
            return false;
        if (&parts->items[i] == unreadable)
            evidence->tests[i].verdict = VERDICT_WRONG_ANSWER;
    }
    if (exam->verdict == VERDICT_ACCEPTED || has_extra_lines)
        return true;

    exam->first_failed = first_test_with(evidence, exam->verdict);
    if (exam->first_failed)
        exam->is_own_output_known = !unreadable || exam->first_failed->test != unreadable->test;
    else
        blame_all(exam);
    return true;
}

// An output that only stops shows no mistake in the values.
static Cause cause_of(Context *context, const Exam *exam) {
    Cause cause = diagnose(context, &exam->evidence);
    if (exam->ends_too_early)
        return cause.mistake && cause.mistake->is_about_stopping ? cause : (Cause){0};
    return cause;
}

// Every answer starts with a number. A traceback, for one, says nothing of the test that caused it.
static void blame_none_unless_explained(Exam *exam) {
    if (exam->cause.code || starts_with_number(exam->whole.check.output))
        return;

    for (size_t i = 0; i < exam->evidence.test_count; i++)
        exam->evidence.tests[i].verdict = VERDICT_NOT_RUN;
    exam->first_failed = NULL;
}

bool exam_judge(const Tutor *tutor, Context *context, const NamedTest *through, Span output,
                const char *joined_lines, Exam *exam) {
    *exam = (Exam){.evidence.are_tests_parts_of_failure = true,
                   .small = tests_in_exam(tutor, context),
                   .remaining = tests_after_exam(tutor, context)};

    ExamParts parts;
    if (!exam_parts_make(tutor, context, through, &parts) ||
        !judge_whole(tutor, context, parts.input, output, exam) ||
        !judge_parts(tutor, context, &parts, exam))
        return false;

    if (exam->first_failed || exam->extra_lines.size > 0) {
        exam->evidence.failure = &exam->whole;
        exam->cause = cause_of(context, exam);
        blame_none_unless_explained(exam);
    }

    exam->detail = exam_in_words(context->arena, exam, joined_lines);
    exam->next = exam_next_step(context->arena, exam);
    return context->arena->failure == ARENA_OK;
}
