// What to run after an exam. If the output shows the test that fails, that test is run alone. If it
// shows none, as after a crash, a search by halves finds the shortest exam that fails.
#include "tutor/exam.h"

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

        if (length < middle)
            bounds.failing = middle;
        else
            bounds.passing = middle;
    }

    if (exam->verdict == VERDICT_ACCEPTED)
        bounds.passing = length;
    else
        bounds.failing = length;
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

ExamStep exam_next_step(Arena *arena, const Exam *exam) {
    const Observation *failed = exam->first_failed;
    size_t length = exam->evidence.test_count;
    bool is_whole = length == exam->small.count;

    if (exam->verdict == VERDICT_ACCEPTED && is_whole)
        return (ExamStep){.test = exam->remaining.items[0],
                          .detail = "Run each of the tests that remain, alone."};
    if (exam->extra_lines.size > 0) // every input has an end
        return step_with_test(arena, exam->small.items[0], false);
    if (!failed)
        return step_by_halves(arena, exam);

    // A later test may spoil an earlier one, so to cut a cut exam could lead round in a circle.
    return step_with_test(arena, failed->test,
                          is_whole && failed != &exam->evidence.tests[length - 1]);
}
