#include "commands/judge/report.h"

#include "base/clock.h"
#include "base/decimal.h"
#include "base/utf8.h"
#include "commands/languages/crash.h"
#include "commands/languages/workspace.h"
#include "tutor/report.h"

enum {
    MAX_ERROR_LINES = 5,
    // In JSON: of stdout, beyond the right answer's size; and of stderr.
    MAX_EXTRA_OUTPUT = 64 * 1024,
    MAX_ERRORS = 4096,
};

static void describe_success(const Stress *stress, Buffer *out) {
    const Findings *findings = &stress->findings;
    double seconds = (double)findings->slowest_time / SECOND;
    buffer_printf(out, "The program passed all %zu named tests", findings->evidence.test_count);
    if (findings->generated_count > 0)
        buffer_printf(out, " and %s generated inputs",
                      decimal_grouped(findings->generated_count).text);
    buffer_printf(out, ". Its slowest run took %.3f s of CPU time, on ", seconds);
    if (findings->slowest_test)
        buffer_printf(out, "the test %s.", findings->slowest_test->name);
    else
        buffer_append_text(out, "a generated input.");
}

static const char *reason_for_failure(const Stress *stress) {
    const JudgedRun *failure = stress->findings.failure;
    if (stress->findings.sanitizer && stress->program->is_leetcode)
        return "The sanitizers stopped the program. LeetCode builds C++ with them too.";
    // The exit status is then our driver's.
    if (has_driver(stress->program) && !run_succeeded(&failure->run) &&
        exception_in(stress->program, &failure->run).sentence)
        return "The solution raised an exception.";
    return judged_run_in_words(stress->context->arena, failure);
}

static void describe_failure(const Stress *stress, Buffer *out) {
    const Findings *findings = &stress->findings;
    if (findings->passes_without_last)
        buffer_printf(out, "The program fails with %s %s, and passes without the last. ",
                      decimal_grouped(cases_items(findings->failure->seen.cases).count).text,
                      stress->tutor->problem->items);
    buffer_append_text(out, reason_for_failure(stress));
    if (rare_values_note(&findings->evidence))
        buffer_printf(out, " %s", rare_values_note(&findings->evidence));
}

// For a source that has LeetCode's function, and either does not compile or never reads stdin.
static void advise_leetcode(const Stress *stress, Buffer *out) {
    const Program *program = stress->program;
    const JudgedRun *failure = stress->findings.failure;
    const char *function = stress->tutor->leetcode.function;
    if (function && !program->is_leetcode && span_find(program->text, function) &&
        (program->compile_errors || (failure && failure->seen.input_use != INPUT_WAS_READ)))
        buffer_printf(out, " The source has %s. If it is a LeetCode solution, use uvad stress %s.",
                      function, stress->tutor->problem->alias.name);
}

const char *stress_summary(const Stress *stress) {
    const Program *program = stress->program;
    Buffer text = {.arena = stress->context->arena};
    if (stress->given)
        buffer_append_text(&text, "The given input passes, so uvad went on with its own. ");
    if (program->compile_errors)
        buffer_printf(&text, "%s does not compile.", program->source);
    else if (stress->findings.failure)
        describe_failure(stress, &text);
    else
        describe_success(stress, &text);
    if (program->standard)
        buffer_printf(&text, " It was built with %s, since the default standard refuses it.",
                      program->standard);
    advise_leetcode(stress, &text);
    if (stress->remark)
        buffer_printf(&text, " %s", stress->remark);
    return valid_string(text.arena, buffer_span(&text));
}

const char *stress_detail(const Stress *stress) {
    const char *more = stress->program->compile_errors ? stress->program->compile_errors
                                                       : stress->findings.earlier_error;
    return more ? string_printf(stress->context->arena, "%s\n%s", stress_summary(stress), more)
                : stress_summary(stress);
}

// What a runtime or a sanitizer says of a crash is in the cause already.
static void report_errors(Printer *printer, const Stress *stress) {
    const Program *program = stress->program;
    const Run *run = &stress->findings.failure->run;
    Finding sanitizer = sanitizer_finding_in(program, run);
    Span errors = workspace_in_user_terms(program, sanitizer.sentence && program->is_leetcode
                                                       ? sanitizer.before
                                                       : exception_in(program, run).before);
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

static void report_failure(Printer *printer, const Stress *stress, const char *saved_as) {
    const Findings *findings = &stress->findings;
    const Observation *failure = &findings->failure->seen;
    const char *heading = findings->is_shrunk ? "Smallest input" : "Failing input";
    if (saved_as)
        heading = string_printf(stress->context->arena, "%s, saved as %s", heading, saved_as);
    if (failure->earlier.size > 0)
        report_input(printer, "Earlier input, which must come first", failure->earlier);
    report_input(printer, heading, failure->input);
    report_difference(printer, &failure->check);
    report_picture(printer, stress->context, failure);
    report_errors(printer, stress);
    report_tests(printer, &findings->evidence);
    report_cause(printer, findings->cause);
    if (findings->earlier_error)
        print_paragraph(printer, "Also", findings->earlier_error);
}

void stress_report(Printer *printer, const Stress *stress, const char *saved_as) {
    const Findings *findings = &stress->findings;
    report_verdict(printer, stress_verdict(stress), stress_summary(stress));
    if (stress->program->compile_errors)
        print_indented(printer, span_of(stress->program->compile_errors));
    if (findings->failure)
        report_failure(printer, stress, saved_as);
    for (size_t i = 0; i < WARNING_COUNT; i++)
        if (findings->warnings[i])
            print_paragraph(printer, "Warning", findings->warnings[i]);
}

static Json *text_json(Arena *arena, Span bytes) {
    return json_string(valid_string(arena, bytes));
}

static void add_failure(const Stress *stress, Json *object) {
    Arena *arena = stress->context->arena;
    const Findings *findings = &stress->findings;
    const Observation *failure = &findings->failure->seen;
    const Run *run = &findings->failure->run;
    const Mistake *mistake = findings->cause.mistake;
    Span expected = failure->check.expected;
    Span errors = workspace_in_user_terms(stress->program, run->errors);
    size_t errors_cut = errors.size > MAX_ERRORS ? errors.size - MAX_ERRORS : 0;
    json_set(object, "input", text_json(arena, failure->input));
    if (failure->earlier.size > 0)
        json_set(object, "earlier_input", text_json(arena, failure->earlier));
    json_set(object, "expected", text_json(arena, expected));
    json_set(object, "output",
             text_json(arena, utf8_prefix(run->output, expected.size + MAX_EXTRA_OUTPUT)));
    json_set(object, "stderr", text_json(arena, span_skip(errors, errors_cut)));
    json_set(object, "is_shrunk", json_boolean(findings->is_shrunk));
    if (findings->test)
        json_set(object, "test", named_test_json(findings->test));
    if (mistake)
        json_set(object, "mistake", coded_json(mistake->code, mistake->detail));
    if (run->ending == ENDED_BY_SIGNAL)
        json_set(object, "signal", json_integer(run->code));
    if (run->ending == ENDED_BY_EXIT && run->code != 0)
        json_set(object, "exit_status", json_integer(run->code));
    if (findings->sanitizer)
        json_set(object, "sanitizer", json_string(findings->sanitizer));
}

const char *warning_code(Warning warning) {
    static const char *const CODES[] = {[WARNING_UNDEFINED_BEHAVIOR] = "undefined_behavior",
                                        [WARNING_JUDGE_BUILD] = "judge_build",
                                        [WARNING_SANDBOX] = "sandbox"};
    return CODES[warning];
}

void warnings_add_json(const Findings *findings, Json *object) {
    Json *list = NULL;
    for (Warning warning = 0; warning < WARNING_COUNT; warning++) {
        if (!findings->warnings[warning])
            continue;
        list = list ? list : json_set(object, "warnings", json_array());
        json_push(list, coded_json(warning_code(warning), findings->warnings[warning]));
    }
}

Json *stress_json(const Stress *stress) {
    const Findings *findings = &stress->findings;
    const Program *program = stress->program;
    Json *object = json_object();
    json_set(object, "verdict", json_string(verdict_name(stress_verdict(stress))));
    json_set(object, "detail", json_string(stress_detail(stress)));
    if (program->compile_errors)
        return object;
    json_set(object, "runs", json_integer((int64_t)findings->runs));
    if (program->standard)
        json_set(object, "standard", json_string(program->standard));
    if (findings->failure)
        add_failure(stress, object);
    diagnosis_add_json(&findings->evidence, findings->cause, object);
    warnings_add_json(findings, object);
    return object;
}
