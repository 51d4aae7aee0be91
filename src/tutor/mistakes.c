#include "tutor/mistakes.h"

#include <ctype.h>

static bool answers_only_first(Context *context, Cases cases, size_t count, Span output) {
    if (count == 0)
        return is_blank(output);

    const Tutor *tutor = tutor_of(cases.problem);
    Span input = input_of_items(tutor, context, (Items){cases_items(cases).data, count});
    Cases first;
    return cases_read(cases.problem, context, input, NULL, &first) &&
           have_same_tokens(output, values_of(context, first, cases_answer(first, context)));
}

static bool fits_only_first(Context *context, Cases cases, Span expected, Span output) {
    return cases_items(cases).count > 0 && answers_only_first(context, cases, 1, output);
}

static bool fits_last_lost(Context *context, Cases cases, Span expected, Span output) {
    size_t count = cases_items(cases).count;
    return count > 0 && answers_only_first(context, cases, count - 1, output);
}

static bool fits_last_twice(Context *context, Cases cases, Span expected, Span output) {
    return cases.count > 0 && take_same_tokens(&output, expected) &&
           have_same_tokens(output, skip_lines(expected, cases.count - 1));
}

static bool fits_extra_lines(Context *context, Cases cases, Span expected, Span output) {
    Span due = take_line(&expected);
    while (!is_blank(due) && output.size > 0)
        if (have_same_tokens(take_line(&output), due))
            due = take_line(&expected);
    return is_blank(due);
}

// A word may touch the value after it, as in "Result:3".
static Span after_word(Span token) {
    size_t size = token.size;
    while (size > 0 && isdigit((unsigned char)token.data[size - 1]))
        size--;
    return size > 1 && span_holds(span_of(":="), token.data[size - 1]) ? span_skip(token, size)
                                                                       : token;
}

// Every number that is printed must be a right value, or wrong values could hide among them.
static bool fits_extra_words(Context *context, Cases cases, Span expected, Span output) {
    Span due = take_token(&expected);
    for (Span token; (token = take_token(&output)).size > 0;) {
        int64_t number;
        if (span_equals(token, due) || (due.size > 0 && span_equals(after_word(token), due)))
            due = take_token(&expected);
        else if (take_number(&token, &number))
            return false;
    }
    return due.size == 0;
}

// Of any problem. A small input cannot tell most of these from other bugs.
enum { EXTRA_LINES = 3 };
static const Mistake COMMON_MISTAKES[] = {
    {"last_answer_twice",
     LIKE_A_PROGRAM "prints its last answer twice. That happens when a loop tests for the end of "
                    "the file before it reads, as with while (!feof(stdin)). Test whether the read "
                    "worked.",
     .fits = fits_last_twice},
    {"only_first_record",
     LIKE_A_PROGRAM "uses only the first record of the input. Go on until the input ends.",
     .fits = fits_only_first, .is_about_stopping = true},
    {"last_record_lost", LIKE_A_PROGRAM "leaves out the last record of the input.",
     .fits = fits_last_lost, .shows_only_at_end = true},
    [EXTRA_LINES] =
        {"extra_lines",
         LIKE_A_PROGRAM
         "prints other lines beside the right answer. Print nothing else: no prompt, no "
         "debug line and no timing.",
         .fits = fits_extra_lines},
    {"extra_lines",
     LIKE_A_PROGRAM "prints other words beside the right answer. Print nothing else: no prompt, no "
                    "label and no debug text.",
     .fits = fits_extra_words},
};

// Case by case, so that a mistake which does not fit is soon given up.
static bool is_written_by(const Mistake *mistake, Context *context, Cases cases, Span output) {
    Buffer written = {.arena = context->arena};
    bool reads_on = true;
    bool is_same = true;

    for (size_t i = 0; i < cases.count && reads_on && is_same; i++) {
        written.size = 0;
        reads_on = mistake->write(context, case_at(cases, i), &written);
        is_same = take_same_tokens(&output, buffer_span(&written));
    }
    arena_free(context->arena, written.data, written.capacity);
    return is_same && is_blank(output);
}

static bool predicts(const Mistake *mistake, Context *context, Sample sample, Span values) {
    if (mistake->may_be_right ? has_right_values(sample.check->comparison.verdict) : sample.is_part)
        return true;
    if (mistake->write)
        return is_written_by(mistake, context, sample.cases, values);
    assert(mistake->fits);
    Span expected = values_of(context, sample.cases, sample.check->expected);
    return mistake->fits(context, sample.cases, expected, values);
}

const Mistake *mistake_like(Context *context, Sample sample) {
    if (sample.check->comparison.verdict != VERDICT_WRONG_ANSWER)
        return NULL;

    Span values = values_of(context, sample.cases, sample.check->output);
    if (is_blank(values)) // that has too many causes to be given one
        return NULL;

    for (const Mistake *mistake = tutor_of(sample.cases.problem)->mistakes; mistake->code;
         mistake++)
        if (predicts(mistake, context, sample, values))
            return mistake;
    const Mistake *common = &COMMON_MISTAKES[EXTRA_LINES];
    return predicts(common, context, sample, values) ? common : NULL;
}

const Mistake *mistake_at(const Problem *problem, size_t index) {
    const Mistake *own = tutor_of(problem)->mistakes;
    for (; own->code && index > 0; index--)
        own++;
    if (own->code)
        return own;
    return index < COUNT_OF(COMMON_MISTAKES) ? &COMMON_MISTAKES[index] : NULL;
}

bool mistake_predicts(const Mistake *mistake, Context *context, Sample sample) {
    return predicts(mistake, context, sample,
                    values_of(context, sample.cases, sample.check->output));
}
