#include "judge/check.h"

#include "codec/text/tokens.h"
#include "judge/mistakes.h"

static Quoted name_character(Span character) {
    if (character.size == 0)
        return (Quoted){"the end of the output"};
    if (span_is(character, " "))
        return (Quoted){"a space"};
    return span_is(character, "\n") ? (Quoted){"a line break"} : quote(character);
}

static const char *describe(Context *context, Cases cases, const Comparison *comparison,
                            bool has_marks) {
    Buffer detail = {.arena = context->arena};
    if (comparison->verdict == VERDICT_ACCEPTED)
        buffer_append_text(&detail,
                           has_marks ? "The output is right." : "The output is exactly right.");
    else if (comparison->verdict == VERDICT_WRONG_ANSWER)
        cases.problem->describe(context, cases.data, cases.count, comparison, &detail);
    else
        buffer_printf(&detail,
                      "The values are right, but the %s differs at line %zu, column %zu of "
                      "the output: expected %s, found %s.",
                      has_marks ? "punctuation" : "white space", comparison->place.line,
                      comparison->place.column, name_character(comparison->expected.found).text,
                      name_character(comparison->actual.found).text);
    return buffer_span(&detail).data;
}

bool judge_output(Context *context, Cases cases, Span output, Judgement *judgement) {
    if (!output_normalise(context->arena, output, &output))
        return false;
    Span expected = cases_answer(cases, context);
    const char *marks = cases.problem->punctuation ? cases.problem->punctuation(context) : NULL;
    if (context->arena->failure != ARENA_OK)
        return false;
    Comparison comparison = output_compare(expected, output, marks);
    const char *detail = describe(context, cases, &comparison, marks != NULL);
    *judgement = (Judgement){comparison, detail, NULL, expected, output};
    if (comparison.verdict == VERDICT_WRONG_ANSWER)
        judgement->mistake =
            mistake_find(context, cases, output_without_marks(context->arena, expected, marks),
                         output_without_marks(context->arena, output, marks));
    return context->arena->failure == ARENA_OK;
}

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {[VERDICT_ACCEPTED] = "accepted",
                                        [VERDICT_PRESENTATION_ERROR] = "presentation_error",
                                        [VERDICT_WRONG_ANSWER] = "wrong_answer"};
    return NAMES[verdict];
}
