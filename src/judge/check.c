#include "judge/check.h"

// Case by case, so that a mistake which does not fit is soon given up.
static bool explains(const Mistake *mistake, Context *context, Cases cases, Span output,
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

static const Mistake *find_mistake(Context *context, Cases cases, Span output) {
    Buffer scratch = {.arena = context->arena};
    for (const Mistake *mistake = cases.problem->mistakes; mistake->code; mistake++)
        if (explains(mistake, context, cases, output, &scratch))
            return mistake;
    return NULL;
}

static Quoted name_character(Span character) {
    if (character.size == 0)
        return (Quoted){"the end of the output"};
    if (span_is(character, " "))
        return (Quoted){"a space"};
    return span_is(character, "\n") ? (Quoted){"a line break"} : quote(character);
}

static const char *describe(Context *context, Cases cases, const Comparison *comparison) {
    Buffer detail = {.arena = context->arena};
    if (comparison->verdict == VERDICT_ACCEPTED)
        buffer_append_text(&detail, "The output is exactly right.");
    else if (comparison->verdict == VERDICT_WRONG_ANSWER)
        cases.problem->describe(context, cases.data, cases.count, comparison, &detail);
    else
        buffer_printf(
            &detail,
            "The values are right, but the white space differs at line %zu, column %zu of "
            "the output: expected %s, found %s.",
            comparison->place.line, comparison->place.column,
            name_character(comparison->expected.found).text,
            name_character(comparison->actual.found).text);
    return buffer_span(&detail).data;
}

bool judge_output(Context *context, Cases cases, Span output, Judgement *judgement) {
    if (!output_normalise(context->arena, output, &output))
        return false;
    Span expected = cases_answer(cases, context);
    if (context->arena->failure != ARENA_OK)
        return false;
    Comparison comparison = output_compare(expected, output);
    *judgement =
        (Judgement){comparison, describe(context, cases, &comparison), NULL, expected, output};
    if (comparison.verdict == VERDICT_WRONG_ANSWER)
        judgement->mistake = find_mistake(context, cases, output);
    return context->arena->failure == ARENA_OK;
}

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {[VERDICT_ACCEPTED] = "accepted",
                                        [VERDICT_PRESENTATION_ERROR] = "presentation_error",
                                        [VERDICT_WRONG_ANSWER] = "wrong_answer"};
    return NAMES[verdict];
}
