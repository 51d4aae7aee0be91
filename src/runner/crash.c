#include "runner/crash.h"

#include "base/decimal.h"
#include "base/utf8.h"

#include <stdlib.h>

enum { MAX_QUOTED = 200 };

static const char CPP_EXCEPTION[] = "terminate called after throwing an instance of ";

// A runtime's report, as it is on stderr.
typedef struct {
    const char *start; // NULL if there is none
    Span what;
    long line; // in the user's source, or 0
} Trace;

// From the last `part` on; nothing if there is none.
static Span from_last(Span text, const char *part) {
    Span found = span_skip(text, text.size);
    for (Span rest = text; span_find(rest, part); rest = span_after(rest, part))
        found = span_between(span_find(rest, part), span_end(text));
    return found;
}

// The first or the last number that follows the file's name and `joint`, as in "my.c:12".
static long line_named(Span report, const char *name, const char *joint, bool takes_last) {
    long line = 0;
    for (Span rest = report; span_find(rest, name) && (takes_last || line == 0);) {
        const char *at = span_find(rest, name);
        rest = span_after(rest, name);
        if ((at == report.data || span_holds(span_of("/( \n"), at[-1])) &&
            span_starts_with(rest, joint) && is_digit(rest.data[strlen(joint)]))
            line = strtol(rest.data + strlen(joint), NULL, 10);
    }
    return line;
}

// An exception in a static initialiser is only the cause of the one that is reported first.
static Trace java_trace(Span errors, const char *name) {
    const char *start = span_find(errors, "Exception in thread \"");
    Span report = span_after(span_after(errors, "Exception in thread \""), "\" ");
    if (span_starts_with(report, "java.lang.ExceptionInInitializerError"))
        report = span_after(report, "Caused by: ");
    return (Trace){start, span_before(report, "\n"), line_named(report, name, ":", false)};
}

// The innermost frame comes last, and the exception is the first line that is not indented.
static Trace python_trace(Span errors, const char *name) {
    Span report = from_last(errors, "Traceback (most recent call last):\n");
    Span rest = output_skip_lines(report, 1);
    while (span_starts_with(rest, " "))
        output_take_line(&rest);
    return (Trace){report.size > 0 ? report.data : NULL, span_before(rest, "\n"),
                   line_named(report, name, "\", line ", true)};
}

// Node shows the place, the source line and a row with "^" above the exception and its frames.
static Trace node_trace(Span errors, const char *name) {
    enum { LINES_ABOVE = 2 };
    if (!span_find(errors, "\nNode.js v"))
        return (Trace){0};
    Span above = span_before(errors, "\n    at ");
    Span report = from_last(above, "^\n");
    Span rest = output_skip_lines(report, 1);
    Span what = span_before(output_take_filled_line(&rest), "\n");
    const char *start = output_line_start(errors, report.data);
    for (size_t i = 0; i < LINES_ABOVE && start > errors.data; i++)
        start = output_line_start(errors, start - 1);
    return (Trace){report.size > 0 ? start : NULL, what,
                   line_named(span_between(start, span_end(errors)), name, ":", false)};
}

static Trace cpp_trace(Span errors, const char *name) {
    Span report = span_after(errors, CPP_EXCEPTION);
    return (Trace){span_find(errors, CPP_EXCEPTION),
                   span_between(report.data, output_skip_lines(report, 2).data), 0};
}

// A frame reads "$0000000000401107  main,  line 4 of my.pas".
static Trace pascal_trace(Span errors, const char *name) {
    Span report = from_last(errors, "An unhandled exception occurred at $");
    Span what = span_before(output_skip_lines(report, 1), "\n");
    if (report.size == 0) {
        report = from_last(errors, "Runtime error ");
        what = span_before(report, " at $");
    }
    Span line = from_last(span_before(report, name), "line ");
    return (Trace){what.size < report.size ? report.data : NULL, what,
                   span_find(report, name) ? strtol(span_after(line, "line ").data, NULL, 10) : 0};
}

static void add_on_one_line(Span text, Buffer *out) {
    text = utf8_prefix(text, MAX_QUOTED);
    for (Span word; (word = take_token(&text)).size > 0;) {
        buffer_append_text(out, " ");
        buffer_append(out, word);
    }
}

static Finding finding_of(const Program *program, const char *opening, Trace trace, Span errors) {
    Buffer sentence = {.arena = program->arena};
    buffer_append_text(&sentence, opening);
    add_on_one_line(trace.what, &sentence);
    if (trace.line > 0 && program->source) {
        Span rest = output_skip_lines(program->text, (size_t)trace.line - 1);
        buffer_printf(&sentence, ", at %s:%ld:", program->source, trace.line);
        add_on_one_line(output_take_line(&rest), &sentence);
    } else if (!span_ends_with(trace.what, ".")) {
        buffer_append_text(&sentence, ".");
    }
    return (Finding){showable_string(program->arena, buffer_span(&sentence)),
                     span_between(errors.data, trace.start)};
}

Finding exception_in(const Program *program, const Run *run) {
    static Trace (*const READERS[])(Span errors, const char *name) = {
        java_trace, python_trace, node_trace, cpp_trace, pascal_trace};
    // Only in Java can an exception that nothing caught leave the exit status at 0: in a thread.
    size_t count = run_succeeded(run) ? 1 : COUNT_OF(READERS);
    for (size_t i = 0; i < count && !run_was_stopped(run); i++) {
        Trace trace = READERS[i](run->errors, program->file_name ? program->file_name : "\n");
        if (trace.start && trace.what.size > 0)
            return finding_of(program, "The program stopped with", trace, run->errors);
    }
    return (Finding){.before = run->errors};
}

Finding sanitizer_finding_in(const Program *program, const Run *run) {
    // A finding is the text from `after` up to `before`, or to the end of its line.
    static const struct {
        const char *after;
        const char *before;
        const char *opening;
    } FORMS[] = {
        {": runtime error: ", "\n", "Undefined behaviour:"},
        {": Assertion ", " failed", "A failed assertion:"},
        {CPP_EXCEPTION, "\n", "An exception that nothing caught:"},
        {"ERROR: AddressSanitizer: ", " on ", "A bad use of memory:"},
    };
    Span errors = run->errors;
    for (size_t i = 0; i < COUNT_OF(FORMS) && !run_succeeded(run); i++) {
        const char *found = span_find(errors, FORMS[i].after);
        Span what =
            span_before(span_before(span_after(errors, FORMS[i].after), "\n"), FORMS[i].before);
        if (!found || span_starts_with(what, "ABRT"))
            continue;
        // The report's first mention of the source is the innermost frame that is the user's own.
        Span report = span_between(output_line_start(errors, found), span_end(errors));
        Trace trace = {report.data, what, line_named(report, program->file_name, ":", false)};
        return finding_of(program, FORMS[i].opening, trace, errors);
    }
    return (Finding){.before = errors};
}
