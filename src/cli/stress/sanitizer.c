#include "cli/stress/sanitizer.h"

#include "base/clock.h"
#include "base/decimal.h"
#include "base/utf8.h"
#include "cli/files.h"
#include "tutor/output.h"

#include <stdlib.h>

#define MIN_TIME (2 * SECOND)

enum { MAX_QUOTED = 200, MEMORY_FACTOR = 2 };

// A finding is the text from `after` up to `before`, or to the end of its line.
static const struct {
    const char *after;
    const char *before;
    const char *opening;
} FORMS[] = {
    {": runtime error: ", "\n", "Undefined behaviour: "},
    {": Assertion ", " failed", "A failed assertion: "},
    {"terminate called after throwing an instance of ", "\n", "An exception that nothing caught: "},
    {"ERROR: AddressSanitizer: ", " on ", "A bad use of memory: "},
};

static const char *find(Span text, const char *part) {
    return memmem(text.data, text.size, part, strlen(part));
}

static Span cut_at(Span text, const char *end) {
    const char *found = find(text, end);
    return found ? span_between(text.data, found) : text;
}

// The report's first mention of the source is the innermost frame that is the user's own.
static long first_line_in(Span report, const char *source) {
    const char *slash = strrchr(source, '/');
    const char *name = slash ? slash + 1 : source;
    for (const char *at = report.data; (at = find(span_between(at, span_end(report)), name));
         at++) {
        const char *after = at + strlen(name);
        bool starts_name = at == report.data || span_holds(span_of("/ \n"), at[-1]);
        if (starts_name && after[0] == ':' && is_digit(after[1]))
            return strtol(after + 1, NULL, 10);
    }
    return 0;
}

static void add_place(Program *program, long number, Buffer *out) {
    Span source;
    if (number <= 0 || !file_read(program->arena, program->source, &source)) {
        buffer_append_text(out, ".");
        return;
    }
    Span line = {0};
    for (long i = 0; i < number && source.size > 0; i++)
        line = output_take_line(&source);
    buffer_printf(out, ", at %s:%ld:", program->source, number);
    line = utf8_prefix(line, MAX_QUOTED);
    for (Span word; (word = take_token(&line)).size > 0;) {
        buffer_append_text(out, " ");
        buffer_append(out, word);
    }
}

static const char *read_finding(Program *program, Span errors) {
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const char *found = find(errors, FORMS[i].after);
        if (!found)
            continue;
        Span rest = span_between(found + strlen(FORMS[i].after), span_end(errors));
        Span what = cut_at(cut_at(rest, "\n"), FORMS[i].before);
        if (span_starts_with(what, "ABRT"))
            return NULL;
        const char *line_end = memrchr(errors.data, '\n', (size_t)(found - errors.data));
        Span report = span_between(line_end ? line_end : errors.data, span_end(errors));
        Buffer sentence = {.arena = program->arena};
        buffer_append_text(&sentence, FORMS[i].opening);
        buffer_append(&sentence, utf8_prefix(what, MAX_QUOTED));
        add_place(program, first_line_in(report, program->source), &sentence);
        return buffer_span(&sentence).data;
    }
    return NULL;
}

const char *sanitizer_finding(Program *program, const Attempt *failure) {
    static const char *const VARIABLES[] = {"ASAN_OPTIONS", "detect_leaks=0:handle_abort=1",
                                            "UBSAN_OPTIONS", "print_stacktrace=1", NULL};
    Launch launch;
    if (!program_build_checked(program, &launch))
        return NULL;
    launch.variables = VARIABLES;
    // The checks cost time and memory of their own, and so does naming the frames.
    Limits limits = failure->run.limits;
    limits.memory *= MEMORY_FACTOR;
    limits.time = limits.time < MIN_TIME ? MIN_TIME : limits.time;
    Run run;
    if (!runner_run(program->runner, program->arena, launch, limits, failure->input, &run))
        return NULL;
    return read_finding(program, run.errors);
}
