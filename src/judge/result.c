#include "judge/result.h"

#include "base/utf8.h"
#include "judge/report.h"

#include <stdio.h>

const char *name_as_text(Arena *arena, const char *name) {
    Buffer text = {.arena = arena};
    for (Span rest = span_of(name); rest.size > 0;) {
        Character character = utf8_first(rest);
        if (character.valid)
            buffer_append(&text, (Span){rest.data, character.size});
        else
            buffer_printf(&text, "\\x%02X", character.code);
        rest = span_skip(rest, character.size);
    }
    return buffer_span(&text).data;
}

// It is cut between two characters, if it does not fit.
static void keep_text(char *place, size_t size, const char *text) {
    Span kept = utf8_prefix(span_of(text ? text : ""),
                            strlen(text ? text : "") < size ? size : size / UTF8_MAX_SIZE - 1);
    snprintf(place, size, "%.*s", (int)kept.size, kept.data);
}

static Json *result_json(const Result *result, const Student *student, const Stress *stress) {
    Arena *arena = stress->context->arena;
    const Findings *findings = &stress->findings;
    Json *object = json_object();
    json_set(object, "student", json_string(name_as_text(arena, student->name)));
    json_set(object, "source",
             json_string(name_as_text(
                 arena, string_printf(arena, "%s%s", student->location, result->source))));
    json_set(object, "verdict", json_string(verdict_name(result->verdict)));
    if (*result->detail)
        json_set(object, "detail", json_string(result->detail));
    json_set(object, "passed",
             json_integer((int64_t)count_tests(&findings->evidence, VERDICT_ACCEPTED)));
    json_set(object, "total", json_integer((int64_t)findings->evidence.test_count));
    diagnosis_add_json(&findings->evidence, findings->cause, object);
    warnings_add_json(findings, object);
    return object;
}

void result_fill(Result *result, const Student *student, const char *source, const Stress *stress,
                 const char *not_run) {
    const Findings *findings = &stress->findings;
    Arena *arena = stress->context->arena;
    snprintf(result->source, sizeof result->source, "%s", source);
    result->verdict = not_run ? VERDICT_NOT_RUN : stress_verdict(stress);
    for (size_t i = 0; i < findings->evidence.test_count; i++)
        result->tests[i] = findings->evidence.tests[i].verdict;
    keep_text(result->cause, sizeof result->cause, findings->cause.code);
    result->basis = findings->cause.basis;
    for (size_t i = 0; i < WARNING_COUNT; i++)
        result->has_warning[i] = findings->warnings[i] != NULL;
    const char *detail = result->verdict == VERDICT_COMPILE_ERROR
                             ? stress_detail(stress)
                             : rare_values_note(&findings->evidence);
    keep_text(result->detail, sizeof result->detail,
              not_run ? name_as_text(arena, not_run) : detail);
    Buffer line = {.arena = arena};
    json_print(result_json(result, student, stress), &line);
    keep_text(result->json, sizeof result->json, buffer_span(&line).data);
}
