#include "commands/languages/crash.h"

#include "base/decimal.h"
#include "base/utf8.h"
#include "commands/languages/language.h"

#include <stdlib.h>

enum { MAX_QUOTED = 200 };

long line_named(Span report, const char *name, const char *joint, bool takes_last) {
    long line = 0;
    for (Span rest = report; span_find(rest, name) && (takes_last || line == 0);) {
        const char *at = span_find(rest, name);
        rest = span_after(rest, name);
        if ((at == report.data || span_holds(span_of("/(\" \n"), at[-1])) &&
            span_starts_with(rest, joint) && is_digit(rest.data[strlen(joint)]))
            line = strtol(rest.data + strlen(joint), NULL, 10);
    }
    return line;
}

static void add_on_one_line(Span text, Buffer *out) {
    text = utf8_prefix(text, MAX_QUOTED);
    for (Span word; (word = take_token(&text)).size > 0;) {
        buffer_append_text(out, " ");
        buffer_append(out, word);
    }
}

static Finding finding_of(const Program *program, const char *opening, CrashReport crash,
                          Span errors) {
    Buffer sentence = {.arena = program->arena};
    buffer_append_text(&sentence, opening);
    add_on_one_line(workspace_in_user_terms(program, crash.what), &sentence);

    if (crash.line > 0 && program->source) {
        Span rest = skip_lines(program->text, (size_t)crash.line - 1);
        buffer_printf(&sentence, ", at %s:%ld:", program->source, crash.line);
        add_on_one_line(take_line(&rest), &sentence);
    } else if (!span_ends_with(crash.what, ".")) {
        buffer_append_text(&sentence, ".");
    }
    return (Finding){valid_string(program->arena, buffer_span(&sentence)),
                     span_between(errors.data, crash.start)};
}

// A command of the user's own may be in any language. An exception in a thread leaves the exit
// status at 0.
Finding exception_in(const Program *program, const Run *run) {
    bool may_have_one = run_succeeded(run) ? span_find(run->errors, "Exception in thread ") != NULL
                                           : !run_was_stopped(run);
    const char *path = program->language ? program->path : "\n";

    for (const Language *const *language = LANGUAGES; may_have_one && *language; language++) {
        if (!(*language)->read_crash || (program->language && program->language != *language))
            continue;
        CrashReport report = (*language)->read_crash(run->errors, path);
        if (report.start && report.what.size > 0)
            return finding_of(program, "The program stopped with", report, run->errors);
    }
    return (Finding){.before = run->errors};
}

// Who prints a report.
typedef enum { DEBUG_MODE, SANITIZER, ANY_BUILD_THAT_ABORTS } Reporter;

// A finding is the text from `after` up to `before`.
typedef struct {
    Reporter reporter;
    const char *after;
    const char *before;
    const char *opening;
} ReportForm;

static const ReportForm FORMS[] = {
    {DEBUG_MODE, "Error: comparison doesn't meet irreflexive", " ",
     "The comparator is true for two equal values, as <= is, and it must be false for them, as < "
     "is"},
    {DEBUG_MODE, "\nError: ", "\n\n", "A wrong use of the C++ library:"},
    {SANITIZER, ": runtime error: ", "\n", "Undefined behaviour:"},
    {ANY_BUILD_THAT_ABORTS, ": Assertion ", " failed", "A failed assertion:"},
    {ANY_BUILD_THAT_ABORTS, "terminate called after throwing an instance of ", "\n",
     "An exception that nothing caught:"},
    {SANITIZER, "ERROR: AddressSanitizer: ", " on ", "A bad use of memory:"},
};

// A program may print the same words by itself, and then its plain build prints them too.
static bool is_real_report(const ReportForm *form, CheckedRun checked) {
    Span errors = checked.run->errors;
    bool has_aborted = span_find(errors, "ERROR: AddressSanitizer: ABRT") != NULL;
    if (!span_find(errors, form->after))
        return false;

    switch (form->reporter) {
    case DEBUG_MODE:
        return has_aborted && checked.build == BUILD_DEBUG &&
               !span_find(checked.plain_errors, form->after);
    case SANITIZER:
        return !has_aborted && !span_find(checked.plain_errors, form->after);
    default:
        return has_aborted;
    }
}

Finding sanitizer_finding_in(const Program *program, CheckedRun checked) {
    Span errors = checked.run->errors;
    if (!program->extras[checked.build].arguments || run_succeeded(checked.run))
        return (Finding){.before = errors};

    for (const ReportForm *form = FORMS; form < FORMS + COUNT_OF(FORMS); form++) {
        if (!is_real_report(form, checked))
            continue;

        Span what = span_before(span_after(errors, form->after), form->before);
        if (*form->before != '\n')
            what = span_before(what, "\n");
        what.size -= span_ends_with(what, ".");

        // The report's first mention of the source is the innermost frame that is the user's own.
        Span report =
            span_between(line_start(errors, span_find(errors, form->after)), span_end(errors));
        CrashReport crash = {report.data, what,
                             line_named(report, basename(program->path), ":", false)};
        return finding_of(program, form->opening, crash, errors);
    }
    return (Finding){.before = errors};
}

Span driver_failure_in(const Program *program, const Run *run) {
    if (!program->is_leetcode || !program->language || run_succeeded(run))
        return span_of("");
    return span_before(span_after(run->errors, "uvad's driver: "), "\n");
}
