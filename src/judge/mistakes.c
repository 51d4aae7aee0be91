#include "judge/mistakes.h"

#include "codec/text/tokens.h"

static const Mistake OF_ANY_PROBLEM[] = {
    {"extra_lines", .detail = "The answer is there, among other lines. Print nothing else, such as "
                              "a prompt, a debug line or a timing."},
};

// Case by case, so that a mistake which does not fit is soon given up.
static bool is_written_by(const Mistake *mistake, Context *context, Cases cases, Span output,
                          Buffer *scratch) {
    bool reads_on = true;
    for (size_t i = 0; i < cases.count && reads_on; i++) {
        scratch->size = 0;
        reads_on = mistake->write(context, case_at(cases, i), scratch);
        if (!output_take_tokens(&output, buffer_span(scratch)))
            return false;
    }
    return output_is_blank(output);
}

static bool have_same_tokens(Span one, Span other) {
    return output_take_tokens(&one, other) && output_is_blank(one);
}

static bool is_among_other_lines(Span expected, Span output) {
    Span due = output_take_line(&expected);
    while (!output_is_blank(due) && output.size > 0)
        if (have_same_tokens(output_take_line(&output), due))
            due = output_take_line(&expected);
    return output_is_blank(due);
}

const Mistake *mistake_find(Context *context, Cases cases, Span expected, Span output) {
    if (output_is_blank(output))
        return NULL;
    Buffer scratch = {.arena = context->arena};
    for (const Mistake *mistake = cases.problem->mistakes; mistake->code; mistake++)
        if (mistake->fits ? mistake->fits(context, cases.data, cases.count, output)
                          : is_written_by(mistake, context, cases, output, &scratch))
            return mistake;
    return is_among_other_lines(expected, output) ? OF_ANY_PROBLEM : NULL;
}
