#include "commands/class/result.h"

#include "base/utf8.h"
#include "commands/languages/language.h"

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

// It is cut between two characters, if it does not fit. `text` may be NULL.
static void keep_text(char *place, size_t size, const char *text) {
    Span kept = span_of(text ? text : "");
    if (kept.size >= size)
        kept = utf8_prefix(kept, size / UTF8_MAX_SIZE - 1);

    snprintf(place, size, "%.*s", (int)kept.size, kept.data);
}

#define KEEP(place, text) keep_text(place, sizeof(place), text)

static const char *short_name(Arena *arena, const char *name) {
    enum { MAX_LENGTH = 300 };
    return string_of(arena, utf8_prefix(span_of(name_as_text(arena, name)), MAX_LENGTH));
}

static Json *result_json(const Result *result, const Student *student, const Choice *choice,
                         const Explained *explained) {
    Arena *arena = choice->best->program.arena;
    const Evidence *evidence = &choice->best->tested.evidence;
    Json *object = json_object();

    json_set(object, "student", json_string(name_as_text(arena, student->name)));
    json_set(object, "source", json_string(result->source));
    json_set(object, "verdict", json_string(verdict_name(result->verdict)));
    if (*result->detail)
        json_set(object, "detail", json_string(result->detail));

    json_set(object, "passed", json_integer((int64_t)result->passed));
    json_set(object, "total", json_integer((int64_t)evidence->test_count));
    json_set(object, "right_values", json_integer((int64_t)result->right_values));
    json_set(object, "look", json_string(result->look));

    Json *others = json_set(object, "other_programs", json_array());
    for (size_t i = 0; i < choice->other_count; i++)
        json_push(others, json_string(short_name(arena, choice->others[i].name)));

    diagnosis_add_json(evidence, explained->cause, object);
    warnings_add_json(explained, object);
    return object;
}

static void add_rivals(const Choice *choice, Buffer *look) {
    Buffer rivals = {.arena = look->arena};
    for (const OtherProgram *other = choice->others; other < choice->others + choice->other_count;
         other++)
        if (other->is_rival)
            buffer_printf(&rivals, "%s%s (%s)", rivals.size > 0 ? ", " : "", other->source,
                          verdict_name(other->verdict));

    if (rivals.size > 0)
        buffer_printf(look, " The row is for %s, and not for %s.", choice->best->program.source,
                      buffer_span(&rivals).data);
}

// Each sentence has a space before it. A compiler's messages are left to the student's report.
static const char *reasons_to_look(const Result *result, Submission *submission,
                                   const Choice *choice, const Explained *explained) {
    const Program *program = &choice->best->program;
    Buffer look = {.arena = submission->arena};

    if (result->verdict == VERDICT_COMPILE_ERROR)
        buffer_printf(&look, " %s does not compile.", program->source);
    else if (*result->detail)
        buffer_printf(&look, " %s", result->detail);
    else if (result->right_values == 0)
        buffer_printf(&look, " %s passes no test.", program->source);

    if (result->has_warning[WARNING_SANDBOX])
        buffer_printf(&look, " %s", explained->warnings[WARNING_SANDBOX]);
    if (submission->count_found > MAX_PROGRAMS)
        buffer_printf(&look, " Of %zu programs, only the %d nearest the top were run.",
                      submission->count_found, MAX_PROGRAMS);

    const char *files = submission_list_files(submission, program->sources.name);
    bool lists_files = look.size > 0 && *files && submission->count > 0;
    add_rivals(choice, &look);
    if (lists_files)
        buffer_printf(&look, " Also handed in: %s.", files);

    return look.size > 0 ? name_as_text(look.arena, buffer_span(&look).data + 1) : "";
}

Findings findings_of(const Candidate *candidate, Failure failure, const Explained *explained) {
    return (Findings){.judge = &candidate->judge,
                      .tested = &candidate->tested,
                      .failure = failure,
                      .explained = explained};
}

static const char *detail_of(const Candidate *best, const Explained *explained) {
    if (best->not_run)
        return name_as_text(best->program.arena, best->not_run);
    if (!best->program.compile_errors)
        return explained->rare_values_note;

    Findings findings = findings_of(best, best->tested.failure, explained);
    return findings_detail(&findings);
}

static void fill_marks(Result *result, const Tested *tested, const Explained *explained) {
    const Evidence *evidence = &tested->evidence;
    result->verdict = tested->verdict;
    for (size_t i = 0; i < evidence->test_count; i++)
        result->tests[i] = evidence->tests[i].verdict;
    result->passed = count_tests(evidence, VERDICT_ACCEPTED);
    result->right_values = count_right_values(evidence);

    KEEP(result->cause, explained->cause.code);
    result->basis = explained->cause.basis;
    for (size_t i = 0; i < WARNING_COUNT; i++)
        result->has_warning[i] = explained->warnings[i] != NULL;
}

static bool cannot_be_program(const Program *program) {
    bool is_built = program->launch.arguments != NULL;
    return !is_built && (program->lacks_main || !language_of(program->source));
}

static void fill_programs(Result *result, const Choice *choice) {
    const Candidate *best = choice->best;
    Buffer names = {.arena = best->program.arena};

    result->best = best->fingerprint;
    result->has_no_program = cannot_be_program(&best->program);
    result->has_rival = false;
    result->passing_count = 0;
    if (result->right_values > 0)
        result->passing[result->passing_count++] = result->best;

    for (const OtherProgram *other = choice->others; other < choice->others + choice->other_count;
         other++) {
        buffer_printf(&names, "%s%s", names.size > 0 ? ", " : "",
                      short_name(names.arena, other->name));
        result->has_rival |= other->is_rival;
        if (other->has_right_values)
            result->passing[result->passing_count++] = other->fingerprint;
    }
    KEEP(result->others, buffer_span(&names).data);
}

void result_fill(Result *result, const Student *student, Submission *submission,
                 const Choice *choice, const Explained *explained) {
    const Candidate *best = choice->best;
    Arena *arena = submission->arena;
    fill_marks(result, &best->tested, explained);
    fill_programs(result, choice);

    KEEP(result->name, name_as_text(arena, best->program.sources.name));
    KEEP(result->source, name_as_text(arena, student_locate(arena, student, best->program.source)));
    KEEP(result->detail, detail_of(best, explained));
    KEEP(result->look, reasons_to_look(result, submission, choice, explained));

    Buffer line = {.arena = arena};
    json_print(result_json(result, student, choice, explained), &line);
    KEEP(result->json, buffer_span(&line).data);
}

void result_set_report(Result *result, Span report) {
    KEEP(result->report, report.data);
}
