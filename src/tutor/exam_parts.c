#include "tutor/exam_parts.h"

static TestList tests_where(const Tutor *tutor, const Context *context,
                            bool (*is_wanted)(const NamedTest *test)) {
    TestList tests = tests_of(tutor, context);
    TestList wanted = {0};
    for (size_t i = 0; i < tests.count; i++)
        if (is_wanted(tests.items[i]))
            wanted.items[wanted.count++] = tests.items[i];
    return wanted;
}

TestList tests_in_exam(const Tutor *tutor, const Context *context) {
    return tests_where(tutor, context, is_in_exam);
}

static bool must_run_alone(const NamedTest *test) {
    return !is_in_exam(test) || test->needs_own_run;
}

TestList tests_after_exam(const Tutor *tutor, const Context *context) {
    return tests_where(tutor, context, must_run_alone);
}

static Span joined_input(const Tutor *tutor, Context *context, ExamParts *parts) {
    Buffer items = {.arena = context->arena};
    if (tutor->exam.join)
        tutor->exam.join(parts->items, parts->count, &items);
    else
        for (const ExamPart *part = parts->items; part < parts->items + parts->count; part++)
            buffer_append(&items, (Span){part->cases.data, part->cases.count * tutor->item_size});

    return input_of_items(tutor, context, items_in(&items, tutor->item_size));
}

bool exam_parts_make(const Tutor *tutor, Context *context, const NamedTest *through,
                     ExamParts *parts) {
    TestList tests = tests_in_exam(tutor, context);
    parts->count = 0;

    for (size_t i = 0; i < tests.count; i++) {
        const NamedTest *test = tests.items[i];
        ExamPart *part = &parts->items[parts->count++];
        *part = (ExamPart){test, .input = input_of_test(tutor, context, test)};
        if (!cases_read(tutor->problem, context, part->input, NULL, &part->cases))
            return false;

        part->expected = cases_answer(part->cases, context);
        if (test == through)
            break;
    }

    parts->input = joined_input(tutor, context, parts);
    return context->arena->failure == ARENA_OK;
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
static void split_lines(ExamParts *parts, const Check *whole) {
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
// error of that test, or of the next if that one is complete.
static const ExamPart *split_by_problem(const Tutor *tutor, Arena *arena, ExamParts *parts,
                                        Span output) {
    Span unread = tutor->exam.split(arena, parts->items, parts->count, output);

    ExamPart *last = parts->items + parts->count - 1;
    ExamPart *reached = parts->items;
    while (reached < last && reached[1].output.data)
        reached++;

    bool is_complete = reached->output.data && have_same_tokens(reached->output, reached->expected);
    if (is_complete && reached < last)
        reached++;

    if (!reached->output.data)
        reached->output = span_of("");
    return is_blank(unread) ? NULL : reached;
}

const ExamPart *exam_parts_split(const Tutor *tutor, Arena *arena, ExamParts *parts,
                                 const Check *whole) {
    if (tutor->exam.split)
        return split_by_problem(tutor, arena, parts, whole->output);

    split_lines(parts, whole);
    return NULL;
}
