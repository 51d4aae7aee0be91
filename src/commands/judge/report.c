#include "commands/judge/report.h"

#include "base/clock.h"
#include "base/decimal.h"
#include "base/utf8.h"
#include "commands/judge/runs.h"
#include "commands/languages/crash.h"
#include "commands/languages/workspace.h"
#include "tutor/report.h"

enum {
    MAX_ERROR_LINES = 5,
    // In JSON: of stdout, beyond the right answer's size; and of stderr.
    MAX_EXTRA_OUTPUT = 64 * 1024,
    MAX_ERRORS = 4096,
};

static void describe_success(const Tested *tested, Buffer *out) {
    buffer_printf(out, "The program passed all %zu named tests", tested->evidence.test_count);
    if (tested->generated_count > 0)
        buffer_printf(out, " and %s generated inputs",
                      decimal_grouped(tested->generated_count).text);

    buffer_printf(out, ". Its slowest run took %.3f s of CPU time, on ",
                  (double)tested->slowest_time / SECOND);
    if (tested->slowest_test)
        buffer_printf(out, "the test %s.", tested->slowest_test->name);
    else
        buffer_append_text(out, "a generated input.");
}

static const char *reason_for_failure(const Findings *findings) {
    const Program *program = findings->judge->program;
    const JudgedRun *failure = findings->failure.run;
    if (findings->explained->sanitizer && program->is_leetcode)
        return "The sanitizers stopped the program. LeetCode builds C++ with them too.";

    bool has_our_drivers_status = has_driver(program) && !run_succeeded(&failure->run);
    if (has_our_drivers_status && exception_in(program, &failure->run).sentence)
        return "The solution raised an exception.";

    return judged_run_in_words(program->arena, failure);
}

static void describe_failure(const Findings *findings, Buffer *out) {
    Cases cases = findings->failure.run->seen.cases;
    if (findings->failure.passes_without_last)
        buffer_printf(out, "The program fails with %s %s, and %s without the last. ",
                      decimal_grouped(cases_items(cases).count).text, cases.problem->items,
                      findings->tested->lesser_error ? "prints the right values" : "passes");

    buffer_append_text(out, reason_for_failure(findings));
    if (findings->explained->rare_values_note)
        buffer_printf(out, " %s", findings->explained->rare_values_note);
}

// For a source that has LeetCode's function, and either does not compile or never reads stdin.
static void advise_leetcode(const Findings *findings, Buffer *out) {
    const Tutor *tutor = findings->judge->tutor;
    const Program *program = findings->judge->program;
    const char *function = tutor->leetcode.function;
    if (!function || program->is_leetcode || !span_find(program->text, function))
        return;

    const JudgedRun *failure = findings->failure.run;
    if (program->compile_errors || (failure && failure->seen.input_use != INPUT_WAS_READ))
        buffer_printf(out, " The source has %s. If it is a LeetCode solution, use uvad stress %s.",
                      function, tutor->problem->alias.name);
}

const char *findings_summary(const Findings *findings) {
    const Program *program = findings->judge->program;
    Buffer text = {.arena = program->arena};
    if (findings->tested->given)
        buffer_append_text(&text, "The given input passes, so uvad went on with its own. ");

    if (program->compile_errors)
        buffer_printf(&text, "%s does not compile.", program->source);
    else if (findings->failure.run)
        describe_failure(findings, &text);
    else
        describe_success(findings->tested, &text);

    if (program->standard)
        buffer_printf(&text, " It was built with %s, since the default standard refuses it.",
                      program->standard);
    advise_leetcode(findings, &text);
    if (findings->remark)
        buffer_printf(&text, " %s", findings->remark);

    return valid_string(text.arena, buffer_span(&text));
}

const char *findings_detail(const Findings *findings) {
    const Program *program = findings->judge->program;
    const char *summary = findings_summary(findings);
    const char *more =
        program->compile_errors ? program->compile_errors : findings->tested->lesser_error;

    return more ? string_printf(program->arena, "%s\n%s", summary, more) : summary;
}

// What a runtime or a sanitizer says of a crash is in the cause already.
static void report_errors(Printer *printer, const Program *program, const Run *run) {
    Finding crash = leetcode_finding_in(program, run);
    if (!crash.sentence || !program->is_leetcode)
        crash = exception_in(program, run);

    Span errors = workspace_in_user_terms(program, crash.before);
    if (is_blank(errors))
        return;

    size_t lines = count_lines(errors);
    bool is_cut = lines > MAX_ERROR_LINES;
    if (has_driver(program))
        print_paragraph(printer, is_cut ? "The end of what it printed" : "It printed", "");
    else
        print_paragraph(printer, is_cut ? "The end of stderr" : "Stderr", "");
    print_indented(printer, skip_lines(errors, is_cut ? lines - MAX_ERROR_LINES : 0));
}

static void report_failure(Printer *printer, const Findings *findings, const char *saved_as) {
    const Judge *judge = findings->judge;
    const Tested *tested = findings->tested;
    const Observation *failure = &findings->failure.run->seen;

    const char *heading = findings->failure.is_shrunk ? "Smallest input" : "Failing input";
    if (saved_as)
        heading = string_printf(judge->context->arena, "%s, saved as %s", heading, saved_as);
    if (failure->earlier.size > 0)
        report_input(printer, "Earlier input, which must come first", failure->earlier);
    report_input(printer, heading, failure->input);

    report_difference(printer, &failure->check);
    report_picture(printer, judge->context, failure);
    report_errors(printer, judge->program, &findings->failure.run->run);

    report_tests(printer, &tested->evidence, tested->verdict);
    report_cause(printer, findings->explained->cause);
    if (tested->lesser_error)
        print_paragraph(printer, "Also", tested->lesser_error);
}

void findings_report(Printer *printer, const Findings *findings, const char *saved_as) {
    const char *compile_errors = findings->judge->program->compile_errors;

    report_verdict(printer, findings->tested->verdict, findings_summary(findings));
    if (compile_errors)
        print_indented(printer, span_of(compile_errors));
    if (findings->failure.run)
        report_failure(printer, findings, saved_as);

    for (size_t i = 0; i < WARNING_COUNT; i++)
        if (findings->explained->warnings[i])
            print_paragraph(printer, "Warning", findings->explained->warnings[i]);
}

static Json *text_json(Arena *arena, Span bytes) {
    return json_string(valid_string(arena, bytes));
}

static void add_texts(const Program *program, const JudgedRun *failure, Json *object) {
    Arena *arena = program->arena;
    const Observation *seen = &failure->seen;
    Span output = utf8_prefix(failure->run.output, seen->check.expected.size + MAX_EXTRA_OUTPUT);
    Span errors = workspace_in_user_terms(program, failure->run.errors);
    errors = span_skip(errors, errors.size - at_most(errors.size, MAX_ERRORS));

    json_set(object, "input", text_json(arena, seen->input));
    if (seen->earlier.size > 0)
        json_set(object, "earlier_input", text_json(arena, seen->earlier));
    json_set(object, "expected", text_json(arena, seen->check.expected));
    json_set(object, "output", text_json(arena, output));
    json_set(object, "stderr", text_json(arena, errors));
}

static void add_failure(const Findings *findings, Json *object) {
    Failure failure = findings->failure;
    const Run *run = &failure.run->run;
    const Mistake *mistake = findings->explained->cause.mistake;

    add_texts(findings->judge->program, failure.run, object);
    json_set(object, "is_shrunk", json_boolean(failure.is_shrunk));
    if (failure.test)
        json_set(object, "test", named_test_json(failure.test));
    if (mistake)
        json_set(object, "mistake", coded_json(mistake->code, mistake->detail));

    if (run->ending == ENDED_BY_SIGNAL)
        json_set(object, "signal", json_integer(run->code));
    if (run->ending == ENDED_BY_EXIT && run->code != 0)
        json_set(object, "exit_status", json_integer(run->code));
    if (findings->explained->sanitizer)
        json_set(object, "sanitizer", json_string(findings->explained->sanitizer));
}

const char *warning_code(Warning warning) {
    static const char *const CODES[] = {[WARNING_UNDEFINED_BEHAVIOR] = "undefined_behavior",
                                        [WARNING_JUDGE_BUILD] = "judge_build",
                                        [WARNING_SANDBOX] = "sandbox"};
    return CODES[warning];
}

void warnings_add_json(const Explained *explained, Json *object) {
    Json *list = NULL;

    for (Warning warning = 0; warning < WARNING_COUNT; warning++) {
        if (!explained->warnings[warning])
            continue;
        if (!list)
            list = json_set(object, "warnings", json_array());
        json_push(list, coded_json(warning_code(warning), explained->warnings[warning]));
    }
}

Json *findings_json(const Findings *findings) {
    const Program *program = findings->judge->program;
    Json *object = json_object();

    json_set(object, "verdict", json_string(verdict_name(findings->tested->verdict)));
    json_set(object, "detail", json_string(findings_detail(findings)));
    if (program->compile_errors)
        return object;

    json_set(object, "runs", json_integer((int64_t)findings->judge->run_count));
    if (program->standard)
        json_set(object, "standard", json_string(program->standard));
    if (findings->failure.run)
        add_failure(findings, object);

    diagnosis_add_json(&findings->tested->evidence, findings->explained->cause, object);
    warnings_add_json(findings->explained, object);
    return object;
}
