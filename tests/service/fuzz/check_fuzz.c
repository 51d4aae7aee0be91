// Any output gets a verdict, in every problem and format, and all that the verdict points at lies
// in the two outputs. The fuzzer's bytes are tried alone, after a part of the right output, and
// within the right output of an exam.
#include "fuzz.h"

#include "codec/json/memory.h"
#include "problems/query.h"
#include "tutor/exam.h"

static void require_within(Side side, Span text) {
    REQUIRE(side.found.size == 0 || span_lies_in(side.found, side.line));
    REQUIRE(!side.line.data ||
            (span_lies_in(side.line, text) && span_lies_in((Span){side.spot, 0}, side.line)));
}

static void require_verdict(Context *context, Cases cases, Span output) {
    Check check;
    REQUIRE(check_output(context, cases, output, &check));
    require_within(check.comparison.expected, check.expected);
    require_within(check.comparison.actual, check.output);
    Buffer reply = {.arena = context->arena};
    json_print(check_json(context, &check, mistake_like(context, (Sample){cases, .check = &check}),
                          &(Notes){0}),
               &reply);
    REQUIRE(reply.size > 0 && utf8_is_valid(buffer_span(&reply)));
}

static void check_in_format(const Problem *problem, const char *format, Span bytes, Arena *arena) {
    Error error = {0};
    Query query;
    Named parameter = {span_of("format"), span_of(format ? format : "")};
    if (!query_read((QueryRules){problem, READS_TEXT, "", "", 0}, &parameter, format != NULL,
                    &query, &error))
        return;
    Context context = query_context(&query, arena, &error);
    Span input = input_of_recipe(tutor_of(problem), &context, (Recipe){1, 3, SHAPE_RANDOM});
    Cases cases;
    REQUIRE(cases_read(problem, &context, input, NULL, &cases));
    Span right = cases_answer(cases, &context);
    size_t cut = (unsigned char)bytes.data[0] % (right.size + 1);
    Buffer output = {.arena = arena};
    buffer_append(&output, (Span){right.data, right.size - cut});
    buffer_append(&output, span_skip(bytes, 1));
    require_verdict(&context, cases, bytes);
    require_verdict(&context, cases, buffer_span(&output));
}

static void require_exam_verdict(const Problem *problem, Span bytes, Arena *arena) {
    const Tutor *tutor = tutor_of(problem);
    Context context = {.arena = arena, .error = &(Error){0}};
    Cases cases;
    REQUIRE(cases_read(problem, &context, exam_input(tutor, &context, NULL), NULL, &cases));
    Span right = cases_answer(cases, &context);
    size_t spot = (unsigned char)bytes.data[0] * right.size / UINT8_MAX;
    Buffer output = {.arena = arena};
    buffer_append(&output, (Span){right.data, spot});
    buffer_append(&output, span_skip(bytes, 1));
    if (bytes.size % 2 == 0)
        buffer_append(&output, span_skip(right, spot));
    Exam exam;
    REQUIRE(exam_judge(tutor, &context, NULL, buffer_span(&output), NULL, &exam));
    bool passes_all = count_tests(&exam.evidence, VERDICT_ACCEPTED) == exam.evidence.test_count;
    bool has_lines_of_no_test = exam.verdict == VERDICT_WRONG_ANSWER && !exam.first_failed;
    REQUIRE(passes_all == (exam.verdict == VERDICT_ACCEPTED) || has_lines_of_no_test);
    Printer printer = {.text.arena = arena};
    exam_report(&printer, &context, &exam);
    json_print(exam_json(arena, &exam), &printer.text);
    REQUIRE(utf8_is_valid(buffer_span(&printer.text)));
}

void fuzz(Span input, Arena *arena) {
    json_use_arena(arena);
    for (const Problem *const *problem = PROBLEMS; *problem && input.size > 0; problem++) {
        check_in_format(*problem, NULL, input, arena);
        check_in_format(*problem, "leetcode", input, arena);
        if (input.size % 3 == (size_t)(problem - PROBLEMS)) // an exam takes much longer
            require_exam_verdict(*problem, input, arena);
    }
}
